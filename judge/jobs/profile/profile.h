#pragma once

#include "jobs/job.h"
#include "model/results.h"

namespace judge {

struct ProfileSettings {
    /// The user chose the jobs' cases, so no others are generated.
    bool keeps_to_cases = false;
    bool shows_hidden = false;
    /// The time for trying each solution on rising sizes, and again for timing two against each
    /// other.
    double budget_ms = 0;
};

/// Judges one or two solutions of a problem, and profiles those that build, all on the same case.
/// That is the first on which one gives no answer, or else the one that takes longest.
Report profile_solutions(const std::vector<Job>& jobs, const ProfileSettings& settings,
                         JudgeOptions options);

} // namespace judge
