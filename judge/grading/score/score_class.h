#pragma once

// The third stage of grading: from the store to scores and ranks. It gives no verdict.

#include "grading/adjust/adjustments.h"
#include "grading/store/result_store.h"
#include "model/class_result.h"

namespace judge {

/// A result for each student, in the collection's order, with all that is known before any judging.
std::vector<StudentResult> unjudged_students(const Collection& collection,
                                             const std::optional<Gradebook>& gradebook,
                                             const Adjustments& adjustments);

/// Scores and ranks those students, once each has their records. `budget_ms` is for comparing the
/// leaders of each problem.
ClassResult score_class(const Collection& collection, std::vector<StudentResult> students,
                        const ResultStore& store, double budget_ms, const JudgeOptions& options);

/// For the teacher: where lateness was not known.
std::vector<std::string> remarks_on_lateness(const Collection& collection,
                                             const std::optional<Gradebook>& gradebook,
                                             const std::vector<StudentResult>& students);

} // namespace judge
