#pragma once

// Timing judged solutions against each other, with real processes.

#include "jobs/run.h"
#include "measure/benchmark.h"

#include <vector>

namespace judge {

/// A solution that passed, and so may be timed. All that are timed together share their cases.
struct AcceptedVariant {
    const Job* job;
    JudgedSolution* judged; ///< gets the verdict if it fails while it is timed
};

/// Without set-up that runs once and takes no longer than none at all, which would only add noise
/// to a short call.
Timing timing_of(const Measurement& measured, const Language& language);

/// With fewer layouts than the second of these, their luck often decides a close comparison.
constexpr unsigned wanted_layouts = 16;
constexpr unsigned fewest_trusted_layouts = 8;

/// Links layouts of each variant, within a third of the plan's budget, and returns how many.
unsigned prepare_layouts(const std::vector<AcceptedVariant>& variants, const TimingPlan& plan,
                         const JudgeOptions& options);

/// The position of the case with the longest times, by their geometric mean.
size_t slowest_case(const std::vector<AcceptedVariant>& variants);

/// Benchmarks the variants on one case, checking every answer that they give.
BenchmarkResult time_variants(const std::vector<AcceptedVariant>& variants, size_t case_index,
                              const TimingPlan& plan, const JudgeOptions& options);

} // namespace judge
