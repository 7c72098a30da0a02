#pragma once

#include "sandbox/policy.h"

#include <cstdint>
#include <string>

namespace judge {

/// Stands for the process's own id in a filter. Whoever installs the filter replaces it.
constexpr uint32_t own_pid_placeholder = 0x7FEDCBA9;

bool seccomp_available();

/// The role's seccomp filter as BPF instructions. Empty where there is no seccomp.
///
/// The filter of Role::Solution goes on top of that of Role::ForkServer, and only takes away.
const std::string& syscall_filter(Role role);

} // namespace judge
