#pragma once

// Which of a student's attempts on a problem counts.

#include "grading/adjust/adjustments.h"
#include "grading/store/class_judging.h"

namespace judge {

/// Has the collection take, of each student's attempts on a problem, the one that earns most once
/// lateness is deducted. Among equals that is one on time, and then the latest.
///
/// The server's results only say which to try first. Attempts are judged into the store until none
/// that is left could be better. Returns how many had to be judged.
size_t choose_best_attempts(Collection& collection, const Adjustments& adjustments,
                            const std::optional<Shard>& shard, ResultStore& store,
                            const JudgeOptions& options, const JudgingListener& listener);

} // namespace judge
