#pragma once

// A place by speed for every accepted solution. docs/grading.md gives the method.

#include "grading/collect/collection.h"
#include "grading/store/result_store.h"
#include "model/class_result.h"

#include <vector>

namespace judge {

/// Gives each accepted student their rank on the problem, among those who used the same language.
/// It compares the leaders within `budget_ms`, unless the store has that comparison already.
std::vector<Leaderboard> rank_class(const Collection& collection, size_t problem,
                                    std::vector<StudentResult>& students, const ResultStore& store,
                                    double budget_ms, const JudgeOptions& options);

} // namespace judge
