#pragma once

// Measuring a solution at one size after another, to see how its cost grows.

#include "inputs/input_source.h"
#include "jobs/profile/cost_meter.h"

namespace judge {

struct Ladder {
    Growth growth{};
    /// The input that took longest, which is most often of the last size.
    std::optional<Case> hardest{};
    int64_t hardest_size = 0;
    double hardest_ms = 0;
    /// An input that is surely allowed, on which the counted build crashed.
    std::optional<Case> first_crash{};
    /// An input that may break an unread rule took too long.
    bool left_out_slow_input = false;
};

/// Measures generated inputs of rising size and several shapes, until a call takes long enough, the
/// sizes reach the largest, or the budget is spent.
Ladder measure_generated_sizes(CostMeter& meter, InputSource& inputs, double budget_ms,
                               const JudgeOptions& options);

/// Measures the given cases, which the solution must be able to answer.
Ladder measure_given_sizes(CostMeter& meter, InputSource& inputs,
                           const std::vector<const Case*>& cases, const JudgeOptions& options);

} // namespace judge
