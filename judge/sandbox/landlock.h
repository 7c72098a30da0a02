#pragma once

#include "base/fd.h"
#include "sandbox/policy.h"

namespace judge {

/// The Landlock version in use: the kernel's, or less if JUDGE_LANDLOCK_ABI says so. 0 is none.
int landlock_abi();

/// A ruleset that denies all files but the policy's. Empty where there is no Landlock.
Fd make_landlock_ruleset(const Policy& policy);

} // namespace judge
