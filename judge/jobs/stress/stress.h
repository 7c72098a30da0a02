#pragma once

#include "jobs/job.h"
#include "model/results.h"

namespace judge {

struct StressOptions {
    /// A solution whose answers are taken as right.
    std::optional<Job> against{};
    double budget_ms;
    uint64_t seed;
    /// `--size`, as typed. With one, the seed is exactly that of the first input.
    std::vector<std::string> sizes{};
    /// Add each failing input to the problem's cases.
    bool saves = false;
};

/// Judges each job on its cases, and then on generated inputs until it fails or the budget ends.
/// Each problem has a budget of its own. The results are in the order of `jobs`; a trusted solution
/// that fails a stored case comes after them.
Report stress_solutions(const std::vector<Job>& jobs, const StressOptions& stress,
                        const JudgeOptions& options);

} // namespace judge
