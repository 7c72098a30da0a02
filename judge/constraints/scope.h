#pragma once

#include "constraints/argument_layout.h"
#include "constraints/rule.h"
#include "constraints/syntax.h"

#include <map>
#include <set>
#include <string>

namespace judge {

/// Gives the names in constraints their meaning, for a function, a constructor or a call. All that
/// reads syntax throws InputError.
class Scope {
public:
    /// Which call of a design class a rule speaks of.
    static constexpr size_t call_variable = 0;

    /// With `for_calls`, the parameters of methods hide the constructor's. Where several have one
    /// name but differ in type, `variant` picks among them.
    Scope(const ArgumentLayout& layout, bool for_calls, size_t variant);

    /// The position of the answer, which follows the arguments.
    size_t answer_id() const { return layout_.arguments().size(); }

    /// If the statement gives an unknown name a meaning, notes that, and returns the formulas that
    /// are left for it to state.
    std::optional<std::vector<Expression>> define(const Syntax& statement);

    /// Takes the unknown names in a line's brackets for its variables.
    void begin_line(const LineSyntax& line);

    Expression formula(const Syntax& syntax);
    Expression number(const Syntax& syntax);
    /// A number, or a list.
    Expression value(const Syntax& syntax);
    /// What follows `for`.
    Expression condition(const std::vector<Syntax>& parts);

    bool is_list(const Expression& value) const;
    /// The kind of a path's item, and those of the items within it.
    std::vector<Type::Kind> kinds_of(const Expression& path) const;
    /// Each item of a list, under a new variable.
    Expression each_item(const Expression& list);
    /// The same, down to its numbers.
    Expression each_number(Expression value);

private:
    size_t variable_called(const std::string& name);
    void collect_variables(const Syntax& syntax, bool is_in_brackets);
    bool is_unknown(const Syntax& syntax) const;
    std::optional<std::vector<Expression>> define_fields(const Syntax& row, const Syntax& names);
    std::optional<std::vector<Expression>> solve(const Syntax& side, Expression other);
    Expression named(const std::string& name);
    Expression list(const Syntax& syntax);
    Expression member(const Syntax& syntax);
    Expression function(const Syntax& call);
    Expression aggregate(Expression::Op op, Expression operand);
    Expression call_is_of(const std::vector<Syntax>& methods, size_t variable) const;
    Expression equality(const Syntax& left, const Syntax& right);
    Expression membership(const Syntax& left, const Syntax& right);

    const ArgumentLayout& layout_;
    std::optional<ArgumentLayout::Argument> answer_;
    std::map<std::string, Expression> names_;
    std::map<std::string, size_t> variables_;
    std::set<std::string> line_variables_;
    std::set<std::string> field_variables_;
    size_t inner_variables_ = 0; ///< made for this line
};

/// Whether the operand is among these numbers, or these strings.
Expression one_of(Expression operand, std::vector<Datum> choices, bool compares_lists = false);

} // namespace judge
