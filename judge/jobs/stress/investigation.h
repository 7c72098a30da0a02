#pragma once

#include "jobs/stress/confirmation.h"

namespace judge {

/// Finds out whether the failure is the input's own or comes from earlier ones, shrinks it, and
/// confirms it in a fresh process. Nothing if it does not happen again.
std::optional<Finding> investigate(const Lead& lead, Participant& subject,
                                   const SearchTools& tools);

} // namespace judge
