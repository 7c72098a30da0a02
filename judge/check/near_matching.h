#pragma once

// Pairs off two lists whose items need only be close, in about n log n time.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace judge {

constexpr size_t unmatched = SIZE_MAX;

/// Absolute for an expected number up to 1, and relative beyond. NaN is close to nothing.
bool close_enough(double expected, double actual, double tolerance);

/// At least one number for an item. Two items cannot fit unless theirs are close, place by place.
using Coordinates = std::vector<double>;

/// For each expected item the position of its actual one, or `unmatched`, with as many pairs as
/// there can be. `fits` has the last word on a pair of positions.
std::vector<size_t> match_near_items(const std::vector<Coordinates>& expected,
                                     const std::vector<Coordinates>& actual, double tolerance,
                                     const std::function<bool(size_t, size_t)>& fits);

} // namespace judge
