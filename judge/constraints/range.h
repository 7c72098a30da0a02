#pragma once

// Arithmetic on what a number may be. A result holds every value that it could have.

#include "constraints/datum.h"

#include <algorithm>
#include <limits>

namespace judge {

constexpr Number unbounded = std::numeric_limits<Number>::infinity();

struct Range {
    Number low = -unbounded;
    Number high = unbounded;

    static Range point(Number value) { return {value, value}; }
    /// Also the value of an item that does not exist.
    static Range none() { return {1, 0}; }
    static Range truth(bool may_be_false, bool may_be_true) {
        return {may_be_false ? 0.0L : 1.0L, may_be_true ? 1.0L : 0.0L};
    }

    bool operator==(const Range&) const = default;
    bool is_empty() const { return low > high; }
    bool is_point() const { return low == high; }
    bool is_true() const { return low == 1 && high == 1; }
    bool is_false() const { return low == 0 && high == 0; }
    bool holds(Number value) const { return low <= value && value <= high; }

    Range within(Range other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
    Number nearest(Number value) const { return std::max(low, std::min(high, value)); }
};

Range product_of(Range a, Range b);
Range quotient_of(Range a, Range b);
/// Of a division that rounds down, so that it is 1 for every odd number and 2.
Range remainder_of(Range a, Range b);
Range power_of(Range base, Range exponent);
Range magnitude_of(Range a);

} // namespace judge
