#pragma once

#include "jobs/job.h"
#include "measure/benchmark.h"
#include "model/results.h"

namespace judge {

/// Judges variants of one problem, then ranks the accepted ones: on each case of `choice`, or else
/// on a generated input or the slowest stored one. With no choice at all, nothing is generated. The
/// jobs must not have the cases for its sizes unless it has a seed, since they are chosen to suit
/// the variants.
Report compare_variants(const std::vector<Job>& jobs, const std::optional<CaseChoice>& choice,
                        const TimingPlan& plan, const JudgeOptions& options);

} // namespace judge
