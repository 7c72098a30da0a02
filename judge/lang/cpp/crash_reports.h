#pragma once

// Reading what the sanitizers and the C library print when a solution crashes.

#include "lang/staging.h"
#include "model/execution.h"

#include <optional>

namespace judge {

/// The cause of a crash and the user's line, if a sanitizer reported on `library`.
std::optional<Failure> read_sanitizer_report(const Execution& execution, const fs::path& library,
                                             const Staging& staging);

/// The condition, if `assert` ended the run.
std::optional<Failure> read_failed_assertion(const Execution& execution);

} // namespace judge
