#pragma once

#include "jobs/job.h"

namespace judge {

/// Runs a crashed case again under sanitizers, where the language has them. Adds the line, and any
/// other cause that they find, to `crash`. The kind of failure does not change.
void locate_crash(const Job& job, const Case& test, const JudgeOptions& options, Failure& crash);

/// The same for a wrong answer that nothing else explains, since an overflow or an index out of
/// range often gives one without a crash.
void look_behind_wrong_answer(const Job& job, const Case& test, const JudgeOptions& options,
                              Failure& wrong);

} // namespace judge
