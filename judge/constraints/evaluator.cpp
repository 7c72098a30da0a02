#include "constraints/evaluator.h"

#include <cmath>
#include <unordered_set>

namespace judge {
namespace {

using Op = Expression::Op;

constexpr Range either{0, 1};

Range exactly(bool is_true) {
    return Range::point(is_true ? 1 : 0);
}

/// Miller and Rabin's test, with the bases that decide every 64-bit number.
bool is_prime(Number number) {
    if (number < 2 || number != std::floor(number) || number > 1e19L) {
        return false;
    }
    const auto n = static_cast<uint64_t>(number);
    const auto times = [n](uint64_t a, uint64_t b) {
        return static_cast<uint64_t>(__uint128_t{a} * b % n);
    };
    const int twos = std::countr_zero(n - 1);
    for (const uint64_t base : {2U, 3U, 5U, 7U, 11U, 13U, 17U, 19U, 23U, 29U, 31U, 37U}) {
        if (n % base == 0) {
            return n == base;
        }
        uint64_t power = 1;
        for (uint64_t exponent = (n - 1) >> twos, square = base; exponent > 0; exponent /= 2) {
            power = exponent % 2 == 1 ? times(power, square) : power;
            square = times(square, square);
        }
        bool passes = power == 1;
        for (int i = 0; i < twos && !passes; ++i, power = times(power, power)) {
            passes = power == n - 1;
        }
        if (!passes) {
            return false;
        }
    }
    return true;
}

/// What is no number is taken as infinite, so that it breaks any limit.
Range number_spelt_by(const Datum& text) {
    Number number = 0;
    for (const Datum& digit : text.items) {
        if (digit.number < '0' || digit.number > '9') {
            return Range::point(unbounded);
        }
        number = 10 * number + (digit.number - '0');
    }
    return Range::point(number);
}

bool has_choice_in(const std::vector<Datum>& ascending, Range range) {
    const auto first = std::ranges::lower_bound(ascending, range.low, {}, &Datum::number);
    return first != ascending.end() && first->number <= range.high;
}

/// Infinities of opposite signs give no number.
Range without_nan(Range range) {
    return {std::isnan(range.low) ? -unbounded : range.low,
            std::isnan(range.high) ? unbounded : range.high};
}

} // namespace

Evaluator::Evaluator(const Arguments& arguments, const std::vector<Range>* bounds)
    : arguments_(arguments), bounds_(bounds) {
    positions.fill(no_position);
}

Range Evaluator::value(const Expression& expression) {
    switch (expression.op) {
    case Op::Constant: return Range::point(expression.number);
    case Op::Text: return {};
    case Op::Variable: {
        const int64_t position = positions[expression.id];
        return position == no_position ? Range{0, unbounded}
                                       : Range::point(static_cast<Number>(position));
    }
    case Op::Item:
    case Op::Length: return path_value(expression);
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide:
    case Op::Remainder:
    case Op::Power:
    case Op::Min:
    case Op::Max:
    case Op::Abs:
    case Op::Floor:
    case Op::Less:
    case Op::AtMost:
    case Op::Equal:
    case Op::Prime: return arithmetic(expression);
    case Op::Digits:
    case Op::Height: return measure(expression);
    case Op::Sum:
    case Op::Least:
    case Op::Greatest: return aggregate(expression);
    case Op::Earlier: return earlier(expression);
    case Op::Same: return same(expression);
    case Op::OneOf: return one_of(expression);
    case Op::Among: return among(expression);
    case Op::Not:
    case Op::And:
    case Op::Or: break;
    }
    return logic(expression);
}

bool Evaluator::is_broken(const Rule& rule) {
    return applies(rule) && value(rule.formula()).is_false();
}

Evaluator::Found Evaluator::find(const Expression& path) {
    if (path.is(Op::Text)) {
        return {path.choices->data()};
    }
    const Datum* datum = &arguments_[path.id];
    for (const Expression& operand : path.operands) {
        if (datum->state == Datum::State::Open) {
            return {};
        }
        int64_t position = operand.is(Op::Variable) ? positions[operand.id] : no_position;
        if (position == no_position) {
            const Range range = value(operand);
            if (range.low < range.high) {
                return {};
            }
            if (range.is_empty() || range.low < 0 || range.low > INT32_MAX) {
                return {nullptr, false};
            }
            position = static_cast<int64_t>(static_cast<double>(range.low));
        }
        if (position >= std::ssize(datum->items)) {
            return {nullptr, false};
        }
        datum = &datum->items[static_cast<size_t>(position)];
    }
    return datum->state == Datum::State::Absent ? Found{nullptr, false} : Found{datum};
}

const Datum* Evaluator::complete(const Expression& path) {
    const Datum* const datum = find(path).datum;
    return datum != nullptr && datum->is_complete() ? datum : nullptr;
}

Range Evaluator::path_value(const Expression& path) {
    const auto [datum, may_exist] = find(path);
    if (!may_exist) {
        return Range::none();
    }
    if (datum != nullptr && datum == supposed) {
        return supposed_range;
    }
    if (datum == nullptr || datum->state == Datum::State::Open) {
        return bounds_ != nullptr ? (*bounds_)[path.slot] : Range{};
    }
    return Range::point(path.is(Op::Length) ? static_cast<Number>(datum->items.size())
                                            : datum->number);
}

Range Evaluator::arithmetic(const Expression& expression) {
    const Range a = value(expression.operands[0]);
    const Range b = expression.operands.size() > 1 ? value(expression.operands[1]) : a;
    if (a.is_empty() || b.is_empty()) {
        return Range::none();
    }
    switch (expression.op) {
    case Op::Add: return without_nan({a.low + b.low, a.high + b.high});
    case Op::Subtract: return without_nan({a.low - b.high, a.high - b.low});
    case Op::Multiply: return product_of(a, b);
    case Op::Divide: return quotient_of(a, b);
    case Op::Remainder: return remainder_of(a, b);
    case Op::Power: return power_of(a, b);
    case Op::Min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case Op::Max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case Op::Abs: return magnitude_of(a);
    case Op::Floor: return {std::floor(a.low), std::floor(a.high)};
    case Op::Less: return Range::truth(a.high >= b.low, a.low < b.high);
    case Op::AtMost: return Range::truth(a.high > b.low, a.low <= b.high);
    case Op::Equal: return Range::truth(!a.is_point() || a != b, !a.within(b).is_empty());
    default: return a.is_point() ? exactly(is_prime(a.low)) : either;
    }
}

Range Evaluator::measure(const Expression& expression) {
    const auto [list, may_exist] = find(expression.operands[0]);
    if (list == nullptr || !list->is_complete()) {
        return may_exist ? Range{0, unbounded} : Range::none();
    }
    return expression.is(Op::Digits) ? number_spelt_by(*list)
                                     : Range::point(static_cast<Number>(height_of(*list)));
}

Range Evaluator::aggregate(const Expression& expression) {
    if (const auto known = aggregates_.find(&expression); known != aggregates_.end()) {
        return known->second;
    }
    const Expression& operand = expression.operands[0];
    const bool is_chosen = !operand.has_part([&](const Expression& part) {
        return part.is_path() && arguments_[part.id].state != Datum::State::Complete;
    });
    if (!is_chosen) {
        return {};
    }
    Range result = expression.is(Op::Sum) ? Range::point(0) : Range::none();
    for_each(expression.over, [&] {
        const Range item = value(operand);
        if (item.is_empty()) {
            return true;
        }
        if (expression.is(Op::Sum)) {
            result = Range::point(result.low + item.low);
        } else if (result.is_empty() || (item.low < result.low) == expression.is(Op::Least)) {
            result = item;
        }
        return true;
    });
    return aggregates_[&expression] = result;
}

Range Evaluator::earlier(const Expression& expression) {
    const Expression& item = expression.operands[0];
    const int64_t position = positions[item.operands[0].id];
    const std::vector<Datum>& list = arguments_[item.id].items;
    if (position == no_position ||
        (position > 0 && !list[static_cast<size_t>(position - 1)].is_complete())) {
        return {0, unbounded};
    }
    std::vector<size_t>& counts = running_counts_.try_emplace(&expression, 1).first->second;
    while (std::ssize(counts) <= position) {
        const Range next = Range::point(list[counts.size() - 1].number);
        counts.push_back(counts.back() + (has_choice_in(*expression.choices, next) ? 1 : 0));
    }
    return Range::point(static_cast<Number>(counts[static_cast<size_t>(position)]));
}

Range Evaluator::same(const Expression& expression) {
    if (!find(expression.operands[0]).may_exist || !find(expression.operands[1]).may_exist) {
        return Range::none();
    }
    const Datum* const a = complete(expression.operands[0]);
    const Datum* const b = complete(expression.operands[1]);
    return a != nullptr && b != nullptr ? exactly(a->fingerprint() == b->fingerprint()) : either;
}

Range Evaluator::one_of(const Expression& expression) {
    const Expression& operand = expression.operands[0];
    if (!expression.compares_lists) {
        const Range range = value(operand);
        return range.is_empty()
                   ? range
                   : Range::truth(!range.is_point() || !has_choice_in(*expression.choices, range),
                                  has_choice_in(*expression.choices, range));
    }
    const Datum* const text = complete(operand);
    if (text == nullptr) {
        return find(operand).may_exist ? either : Range::none();
    }
    return exactly(
        std::ranges::count(*expression.choices, text->fingerprint(), &Datum::fingerprint) > 0);
}

const std::vector<const Datum*>* Evaluator::members(const Expression& among) {
    if (const auto known = members_.find(&among); known != members_.end()) {
        return &known->second.values;
    }
    if (among.is(Op::OneOf)) {
        std::vector<const Datum*>& values = members_[&among].values;
        values.reserve(among.choices->size());
        for (const Datum& choice : *among.choices) {
            values.push_back(&choice);
        }
        return &values;
    }
    const Expression& path = among.operands[1];
    if (!arguments_[path.id].is_complete()) {
        return nullptr;
    }
    Members& found = members_[&among];
    std::unordered_set<uint64_t> seen;
    for_each(among.over, [&] {
        const Datum* const member = complete(path);
        if (member != nullptr && seen.insert(member->fingerprint()).second) {
            found.values.push_back(member);
        }
        return true;
    });
    found.fingerprints.assign(seen.begin(), seen.end());
    std::ranges::sort(found.fingerprints);
    return &found.values;
}

Range Evaluator::among(const Expression& expression) {
    const Expression& wanted = expression.operands[0];
    Datum number;
    const Datum* datum = &number;
    if (!expression.compares_lists) {
        const Range range = value(wanted);
        if (!range.is_point()) {
            return range.is_empty() ? range : either;
        }
        number.number = range.low;
    } else if (datum = complete(wanted); datum == nullptr) {
        return find(wanted).may_exist ? either : Range::none();
    }
    if (members(expression) == nullptr) {
        return either;
    }
    return exactly(
        std::ranges::binary_search(members_[&expression].fingerprints, datum->fingerprint()));
}

Range Evaluator::logic(const Expression& expression) {
    const Range a = value(expression.operands[0]);
    if (expression.is(Op::Not)) {
        return a.is_empty() ? a : Range{1 - a.high, 1 - a.low};
    }
    const Range b = value(expression.operands[1]);
    if (expression.is(Op::Or)) {
        return a.is_empty() || b.is_empty()
                   ? Range::none()
                   : Range{std::max(a.low, b.low), std::max(a.high, b.high)};
    }
    if (a.is_empty() || b.is_empty()) {
        return a.is_empty() ? b : a;
    }
    return {std::min(a.low, b.low), std::min(a.high, b.high)};
}

} // namespace judge
