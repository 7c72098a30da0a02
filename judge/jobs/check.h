#pragma once

#include "jobs/job.h"
#include "model/results.h"

namespace judge {

struct CheckOptions {
    /// A git ref. Each solution that has changed since is timed against itself at that commit.
    std::string since{};
    /// Also stress each accepted solution; with `since`, only those that are new or have changed.
    bool stresses = false;
    uint64_t seed = 1;
    /// For timing one solution, and again for stressing it.
    double budget_ms = 0;
    double margin_percent = default_margin_percent;
};

/// Holds each solution to the verdict that it declares. The results are in the order of `jobs`. One
/// that cannot be judged gets an `omission`, and the others go on.
Report check_solutions(std::vector<Job> jobs, const CheckOptions& check,
                       const JudgeOptions& options);

} // namespace judge
