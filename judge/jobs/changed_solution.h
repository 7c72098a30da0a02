#pragma once

// What `check` asks of an accepted solution that has changed.

#include "jobs/check.h"
#include "jobs/run.h"
#include "jobs/timing.h"

namespace judge {

/// Sets `against_earlier` in the result of `now`, or adds a note on why it cannot. It may fail
/// `now` on the generated input that the two are timed on.
void time_against_earlier(const Job& job, JudgedSolution& now, const Job& earlier_job,
                          const std::string& since, TimingPlan plan, const JudgeOptions& options);

/// Adds what `stress` finds to the result. The answers are held against those of `peer`, if there
/// is one, and neither is taken as right.
void stress_beside(const Job& job, const std::optional<Job>& peer, const CheckOptions& check,
                   const JudgeOptions& options, SolutionResult& result);

} // namespace judge
