#pragma once

#include "lang/program.h"

#include <optional>

namespace judge {

/// What was wrong with how a run went, whatever it answered. Nothing if it gave a well-formed
/// answer within the limits. This is the one place that says which fault outranks which.
/// A failure that the machine may have caused is the judge's, and no verdict on the solution.
std::optional<Failure> failure_of(const Execution& execution, const Program& program,
                                  const Type& answer_type, const Limits& limits);

} // namespace judge
