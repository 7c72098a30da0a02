#include "generate/implied_rules.h"

#include "constraints/scope.h"

#include <algorithm>

namespace judge {
namespace {

/// A variable for the implied rules. No stated line uses it, unless it goes through 16 lists.
constexpr size_t spare_variable = max_variables - 1;

Rule distinct_within(const Rule& rule, Rule::Kind kind, std::vector<Expression> operands) {
    return {rule.line,      kind,      std::move(operands),
            rule.condition, rule.over, {{spare_variable, rule.operands[0]}}};
}

void add_implied_by(const Rule& rule, bool has_distinct_rows, std::vector<Rule>& implied) {
    using enum Expression::Op;
    const auto add = [&](Expression formula) {
        implied.push_back(formula_rule(rule.line, std::move(formula), rule.condition));
    };
    const Expression& list = rule.operands[0];
    const auto each = [&] { return list.item_at(Expression::variable(spare_variable)); };
    const auto end_of_edge = [&](int end) { return each().item_at(Expression::constant(end)); };
    const auto nodes_less_one = [&] {
        return Expression::of(Subtract, rule.operands[1], Expression::constant(1));
    };
    switch (rule.kind) {
    case Rule::Kind::Increasing:
    case Rule::Kind::Decreasing:
        implied.push_back(rule);
        implied.back().kind = Rule::Kind::Distinct;
        break;
    case Rule::Kind::Anagram:
        add(Expression::of(Equal, list.length(), rule.operands[1].length()));
        break;
    case Rule::Kind::Tree:
    case Rule::Kind::DirectedTree:
        add(Expression::of(Equal, list.length(), nodes_less_one()));
        break;
    case Rule::Kind::Connected: add(Expression::of(AtMost, nodes_less_one(), list.length())); break;
    case Rule::Kind::Acyclic:
        add(Expression::of(Not, Expression::of(Equal, end_of_edge(0), end_of_edge(1))));
        if (has_distinct_rows) { // turning an edge round must not make it another's twin
            implied.push_back(distinct_within(rule, Rule::Kind::DistinctUnordered,
                                              {end_of_edge(0), end_of_edge(1)}));
        }
        break;
    case Rule::Kind::SearchTree:
        implied.push_back(distinct_within(rule, Rule::Kind::Distinct, {each()}));
        break;
    case Rule::Kind::PerfectTree: {
        std::vector<Datum> sizes;
        for (size_t size = 0; size < size_t{1} << 20; size = 2 * size + 1) {
            sizes.push_back(Datum::of(static_cast<Number>(size)));
        }
        add(one_of(list.length(), std::move(sizes)));
        break;
    }
    case Rule::Kind::FullTree: {
        const Expression parity = Expression::of(Remainder, list.length(), Expression::constant(2));
        add(Expression::of(Equal, parity,
                           Expression::of(Min, list.length(), Expression::constant(1))));
        break;
    }
    default: break;
    }
}

void add_limits_on_calls(const std::vector<Rule>& rules, size_t calls, std::vector<Rule>& implied) {
    using enum Expression::Op;
    std::optional<Rule> total;
    bool total_is_stated = false;
    const Expression all_calls{.op = Length, .id = calls};
    for (const Rule& rule : rules) {
        const Expression& formula = rule.formula();
        total_is_stated |=
            formula.is(AtMost) && formula.operands[0].is(Length) && formula.operands[0].id == calls;
        const Expression* const sum = limited_sum(rule);
        if (sum == nullptr || !sum->operands[0].is(OneOf)) {
            continue;
        }
        const Expression& is_counted = sum->operands[0];
        Expression earlier = is_counted;
        earlier.op = Earlier;
        const Expression& limit = formula.operands[1];
        const Expression with_this = Expression::of(Add, earlier, Expression::constant(1));
        implied.push_back(
            formula_rule(rule.line, Expression::of(formula.op, with_this, limit), is_counted));
        const Expression all =
            total ? Expression::of(Add, total->formula().operands[1], limit) : limit;
        total = formula_rule(rule.line, Expression::of(formula.op, all_calls, all));
    }
    if (total && !total_is_stated) {
        implied.push_back(*total);
    }
}

} // namespace

const Expression* limited_sum(const Rule& rule) {
    const Expression& formula = rule.formula();
    const bool is_limit = formula.is(Expression::Op::AtMost) || formula.is(Expression::Op::Less);
    return is_limit && formula.operands[0].is(Expression::Op::Sum) && rule.over.empty()
               ? formula.operands.data()
               : nullptr;
}

std::vector<Rule> implied_rules(const std::vector<Rule>& rules, const ArgumentLayout& layout) {
    std::vector<Rule> implied;
    for (const Rule& rule : rules) {
        const bool has_distinct_rows = std::ranges::any_of(rules, [&](const Rule& other) {
            return other.kind == Rule::Kind::Distinct &&
                   other.operands[0].id == rule.operands[0].id;
        });
        add_implied_by(rule, has_distinct_rows, implied);
    }
    if (const auto calls = layout.calls()) {
        add_limits_on_calls(rules, *calls, implied);
    }
    return implied;
}

} // namespace judge
