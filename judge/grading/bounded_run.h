#pragma once

#include "grading/store/result_keys.h"

namespace judge {

/// Judges a submission on all its cases within about `total_ms`, even on half a processor. False if
/// a case had to be stopped before its own limit, or was not run.
bool complete_record_within(double total_ms, const Job& job, const ResultKeys& keys,
                            const JudgeOptions& options, StudentRecord& record);

} // namespace judge
