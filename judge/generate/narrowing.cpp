#include "generate/narrowing.h"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

constexpr Number beyond_64_bits = 0x1p63L;
constexpr Number least_gap_of_doubles = 1e-5L;

Range directly_narrowed(const Expression& formula, bool is_left, Range other, bool is_whole) {
    if (is_whole && formula.is(Expression::Op::Less)) {
        other = {std::floor(other.low) + 1, std::ceil(other.high) - 1};
    } else if (is_whole) {
        other = {std::ceil(other.low), std::floor(other.high)};
    } else if (formula.is(Expression::Op::Less)) {
        other = {other.low + least_gap_of_doubles, other.high - least_gap_of_doubles};
    }
    if (formula.is(Expression::Op::Equal)) {
        return other;
    }
    return is_left ? Range{-unbounded, other.high} : Range{other.low, unbounded};
}

/// Moves `end` towards `other_end` past all values that are surely ruled out, by bisection.
Number trimmed(Number end, Number other_end, const std::function<bool(Range)>& is_ruled_out) {
    const Range finite{-beyond_64_bits, beyond_64_bits};
    const Number start = finite.nearest(end);
    if (!is_ruled_out(Range::point(start))) {
        return end;
    }
    Number bad = start;
    Number good = finite.nearest(other_end);
    while (std::abs(good - bad) > 1) {
        const Number middle = bad + std::trunc((good - bad) / 2);
        (is_ruled_out({std::min(start, middle), std::max(start, middle)}) ? bad : good) = middle;
    }
    return good;
}

} // namespace

bool bounds_directly(const Rule& rule, const Expression& path) {
    using enum Expression::Op;
    const Expression& formula = rule.formula();
    return (formula.is(Less) || formula.is(AtMost) || formula.is(Equal)) &&
           (&path == &formula.operands.front() || &path == &formula.operands.back());
}

Range narrowed(const Rule& rule, const Expression& path, Range range, bool is_whole,
               Evaluator& evaluator, const std::function<void(Range)>& suppose) {
    suppose(range);
    if (range.is_empty() || !evaluator.applies(rule)) {
        return range;
    }
    const Expression& formula = rule.formula();
    if (bounds_directly(rule, path)) {
        const bool is_left = &path == formula.operands.data();
        const Range other = evaluator.value(formula.operands[is_left ? 1 : 0]);
        return other.is_empty()
                   ? range
                   : range.within(directly_narrowed(formula, is_left, other, is_whole));
    }
    if (evaluator.value(formula).is_false()) {
        return Range::none();
    }
    const auto is_ruled_out = [&](Range part) {
        suppose(part);
        return evaluator.value(formula).is_false();
    };
    if (is_whole) {
        range.low = trimmed(range.low, range.high, is_ruled_out);
        range.high = trimmed(range.high, range.low, is_ruled_out);
    }
    return range;
}

} // namespace judge
