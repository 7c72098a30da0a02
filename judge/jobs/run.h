#pragma once

#include "jobs/judging.h"

#include <map>
#include <vector>

namespace judge {

struct JudgedSolution {
    /// Has a result for each of the job's cases.
    SolutionResult result;
    std::shared_ptr<const Program> program{}; ///< null if it did not build
    /// The encoded answers that nothing could check, by the position of their case.
    std::map<size_t, std::string> unchecked_answers{};
};

/// Judges a job on its cases in order, up to the first time-out. Throws InputError and, unless the
/// job is optional, MissingTool.
JudgedSolution judge_solution(const Job& job, const JudgeOptions& options);

/// Several at once. The results are in the order of `jobs`.
std::vector<JudgedSolution> judge_solutions(const std::vector<Job>& jobs,
                                            const JudgeOptions& options);

Report report_of(Report::Kind kind, const std::vector<JudgedSolution>& judged);

} // namespace judge
