#include "constraints/range.h"

#include <cmath>

namespace judge {
namespace {

Range hull_of(std::initializer_list<Number> corners) {
    return {std::min(corners), std::max(corners)};
}

} // namespace

Range product_of(Range a, Range b) {
    const auto times = [](Number x, Number y) { return x == 0 || y == 0 ? 0 : x * y; };
    return hull_of(
        {times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
}

Range quotient_of(Range a, Range b) {
    if (b.is_point() && b.low == 0) {
        return Range::none();
    }
    if (b.holds(0) || std::isinf(b.low) || std::isinf(b.high)) {
        return {};
    }
    return hull_of({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
}

Range remainder_of(Range a, Range b) {
    if (!a.is_point() || !b.is_point()) {
        return b.low > 0 ? Range{0, b.high} : Range{};
    }
    if (b.low == 0) {
        return Range::none();
    }
    const Number rest = std::fmod(a.low, b.low);
    return Range::point(rest != 0 && (rest < 0) != (b.low < 0) ? rest + b.low : rest);
}

Range power_of(Range base, Range exponent) {
    if (base.is_point() && exponent.is_point()) {
        const Number power = std::pow(base.low, exponent.low);
        return std::isnan(power) ? Range::none() : Range::point(power);
    }
    if (base.low < 0) {
        return {};
    }
    return hull_of({std::pow(base.low, exponent.low), std::pow(base.low, exponent.high),
                    std::pow(base.high, exponent.low), std::pow(base.high, exponent.high)});
}

Range magnitude_of(Range a) {
    return {std::abs(a.nearest(0)), std::max(-a.low, a.high)};
}

} // namespace judge
