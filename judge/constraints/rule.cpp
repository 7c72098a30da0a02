#include "constraints/rule.h"

#include "base/error.h"

#include <algorithm>
#include <set>

namespace judge {
namespace {

class QuantifierFinder {
public:
    void look_in(const Expression& expression) {
        if (expression.is_aggregate()) {
            return;
        }
        if (expression.is(Expression::Op::Among)) { // the second operand has variables of its own
            look_in(expression.operands[0]);
            for (const Quantifier& own : expression.over) {
                inner_.insert(own.variable);
            }
            look_in(expression.operands[1]);
            return;
        }
        if (expression.is(Expression::Op::Variable) && !inner_.contains(expression.id)) {
            used_.insert(expression.id);
        }
        if (expression.is_path()) {
            look_in_path(expression);
        }
        for (const Expression& operand : expression.operands) {
            look_in(operand);
        }
    }

    std::vector<Quantifier> result() const {
        if (used_.size() != found_.size()) {
            throw InputError("an index must also stand alone in some brackets, as in nums[i]");
        }
        return found_;
    }

private:
    void look_in_path(const Expression& path) {
        Expression list{.op = Expression::Op::Item, .id = path.id};
        for (const Expression& position : path.operands) {
            if (position.is(Expression::Op::Variable) && !inner_.contains(position.id) &&
                std::ranges::count(found_, position.id, &Quantifier::variable) == 0) {
                found_.push_back({position.id, list});
            }
            list.operands.push_back(position);
        }
    }

    std::vector<Quantifier> found_;
    std::set<size_t> used_;
    std::set<size_t> inner_;
};

} // namespace

Expression Expression::of(Op op, Expression only) {
    return {op, {std::move(only)}};
}

Expression Expression::of(Op op, Expression left, Expression right) {
    return {op, {std::move(left), std::move(right)}};
}

Expression Expression::item_at(Expression position) const {
    Expression item = *this;
    item.operands.push_back(std::move(position));
    return item;
}

Expression Expression::length() const {
    return {.op = Op::Length, .operands = operands, .id = id};
}

void Expression::for_each_part(const std::function<void(const Expression&)>& visit) const {
    visit(*this);
    for (const Expression& operand : operands) {
        operand.for_each_part(visit);
    }
}

bool Expression::has_part(const std::function<bool(const Expression&)>& is_wanted) const {
    return is_wanted(*this) || std::ranges::any_of(operands, [&](const Expression& operand) {
               return operand.has_part(is_wanted);
           });
}

bool Expression::uses_variable(size_t variable) const {
    return has_part(
        [&](const Expression& part) { return part.is(Op::Variable) && part.id == variable; });
}

bool Rule::has_part(const std::function<bool(const Expression&)>& is_wanted) const {
    return (condition && condition->has_part(is_wanted)) ||
           std::ranges::any_of(
               operands, [&](const Expression& operand) { return operand.has_part(is_wanted); });
}

std::vector<Quantifier> quantifiers_of(const std::vector<const Expression*>& expressions) {
    QuantifierFinder finder;
    for (const Expression* expression : expressions) {
        finder.look_in(*expression);
    }
    return finder.result();
}

Rule formula_rule(size_t line, Expression formula, std::optional<Expression> condition) {
    std::vector<Quantifier> over = quantifiers_of({&formula, condition ? &*condition : &formula});
    return {.line = line,
            .operands = {std::move(formula)},
            .condition = std::move(condition),
            .over = std::move(over)};
}

} // namespace judge
