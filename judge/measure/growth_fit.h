#pragma once

// Naming how a cost grows. docs/profiling.md gives the method. Nothing here starts a process.

#include "model/growth.h"

namespace judge {

/// A cost that rises faster than this power of the size may be exponential.
constexpr double steepest_polynomial = 3.3;

/// The position at which the cost stops rising because an argument has reached its limit, while
/// another that costs nothing goes on growing. The class is then that of the sizes up to there.
std::optional<size_t> end_of_rise(const std::vector<SizeCost>& costs);

/// Fills in the class and what it rests on, from `growth.costs`. Give `clock_noise_ms` where the
/// counts can miss work, so that the time is looked at too: a call that short may vary many times
/// over.
void fit_growth(Growth& growth, std::optional<double> clock_noise_ms);

/// The time that the fitted class gives at `size`, going on from the last that was measured.
std::optional<double> predict_ms(const Growth& growth, int64_t size);

} // namespace judge
