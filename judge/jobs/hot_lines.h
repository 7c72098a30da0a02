#pragma once

#include "jobs/job.h"

namespace judge {

/// Runs a case that ran out of time again for a moment, and adds to `timeout` the lines on which
/// the time was going.
void name_hot_lines(const Job& job, const Case& test, const JudgeOptions& options,
                    Failure& timeout);

} // namespace judge
