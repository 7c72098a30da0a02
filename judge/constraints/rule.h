#pragma once

// What a line of constraints means, in terms of the arguments.

#include "constraints/datum.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace judge {

struct Expression;

/// A variable that takes each position in a list. It is a template only so that it can come before
/// `Expression`, which it both holds and is held by.
template <class List> struct QuantifierOver {
    size_t variable;
    List list;
};
using Quantifier = QuantifierOver<Expression>;

/// A number, a part of an argument, or a truth, which is 0 or 1.
struct Expression {
    enum class Op {
        Constant,
        Text,     ///< the string in `choices`
        Variable, ///< the position that variable `id` stands at
        Item,     ///< of argument `id`, at the positions that the operands give
        Length,   ///< of that item

        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Power,
        Min,
        Max,
        Abs,
        Floor,
        Digits, ///< the number that a string spells
        Height,

        // Of the operand at all positions of `over`.
        Sum,
        Least,
        Greatest,

        Earlier, ///< how many items before the operand, in its list, are among `choices`

        Less,
        AtMost,
        Equal,
        Same,  ///< `Equal` for lists
        OneOf, ///< the operand is among `choices`
        Among, ///< the first operand equals the second at some position of `over`
        Prime,
        Not,
        And,
        Or,
    };

    Op op = Op::Constant;
    std::vector<Expression> operands{};
    Number number = 0;
    size_t id = 0;
    /// Numbers, ascending; or strings.
    std::shared_ptr<const std::vector<Datum>> choices{};
    std::vector<Quantifier> over{};
    /// For `OneOf` and `Among`: the first operand is a list, and not a number.
    bool compares_lists = false;
    /// For a path: where an Evaluator finds its bounds while it is not chosen.
    size_t slot = 0;

    static Expression constant(Number value) { return {.number = value}; }
    static Expression variable(size_t id) { return {.op = Op::Variable, .id = id}; }
    static Expression of(Op op, Expression only);
    static Expression of(Op op, Expression left, Expression right);

    bool is(Op other) const { return op == other; }
    bool is_path() const { return is(Op::Item) || is(Op::Length); }
    /// Whether it ranges over variables of its own, and so not over those of its rule.
    bool is_aggregate() const { return is(Op::Sum) || is(Op::Least) || is(Op::Greatest); }

    /// For an item that is a list.
    Expression item_at(Expression position) const;
    Expression length() const;

    /// Calls `visit` on it and on all within it, outer ones first.
    void for_each_part(const std::function<void(const Expression&)>& visit) const;
    bool has_part(const std::function<bool(const Expression&)>& is_wanted) const;
    bool uses_variable(size_t variable) const;
};

/// Variables are numbered from 0, below this.
constexpr size_t max_variables = 32;

/// What must hold at all positions of `over` where `condition` does.
struct Rule {
    enum class Kind {
        Formula, ///< the operand is true

        // Of the values that the operands take, as `within` goes through its positions.
        Distinct,
        DistinctUnordered, ///< of two operands, whichever comes first
        Sorted,
        Increasing,
        NonIncreasing,
        Decreasing,
        Rotated,

        // Of whole lists. A second operand is the other list, or the number of nodes.
        Anagram,
        Palindrome,
        Mountain,
        Balanced,
        SingleSpaced,
        Tree,
        DirectedTree,
        Connected,
        Acyclic,
        Parents,
        SearchTree,
        CompleteTree,
        PerfectTree,
        FullTree,
    };

    size_t line = 0;
    Kind kind = Kind::Formula;
    std::vector<Expression> operands{};
    std::optional<Expression> condition{};
    std::vector<Quantifier> over{};
    std::vector<Quantifier> within{};

    const Expression& formula() const { return operands[0]; }
    /// In its operands or its condition.
    bool has_part(const std::function<bool(const Expression&)>& is_wanted) const;
};

/// One for each variable that the expressions leave free, outer ones first. Throws InputError for
/// one that is no plain position in any list.
std::vector<Quantifier> quantifiers_of(const std::vector<const Expression*>& expressions);

/// A formula that holds at all positions of its variables.
Rule formula_rule(size_t line, Expression formula, std::optional<Expression> condition = {});

} // namespace judge
