#pragma once

// A line of constraints as it is written, before its names mean anything.

#include "constraints/datum.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

struct Syntax {
    enum class Kind {
        Numeral,
        Quoted, ///< in single quotes
        String, ///< in double quotes
        Name,
        Index,    ///< parts: the list, the position
        Member,   ///< `text` is the word after the dot
        Call,     ///< `text` is the function
        Operator, ///< `text` is a sign, or "and", "or", "in" or "not in"; always with two parts
        Row,      ///< `[a, b]`
        Set,      ///< `{a, b}`
    };

    Kind kind;
    std::string text{};
    std::vector<Syntax> parts{};
    Number number = 0;

    bool is(std::string_view sign) const { return kind == Kind::Operator && text == sign; }
};

struct LineSyntax {
    /// All must hold. A chain of comparisons gives one for each pair of neighbours.
    std::vector<Syntax> statements;
    /// What follows `for`: one condition, or names.
    std::vector<Syntax> after_for;
};

/// Throws InputError.
LineSyntax parse_constraint(std::string_view line);

} // namespace judge
