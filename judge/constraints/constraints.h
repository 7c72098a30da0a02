#pragma once

#include "base/error.h"
#include "constraints/argument_layout.h"
#include "constraints/datum.h"
#include "constraints/rule.h"

#include <string>
#include <vector>

namespace judge {

/// A line that cannot be understood.
struct ConstraintError : InputError {
    ConstraintError(size_t position, const std::string& message)
        : InputError(message), line(position) {}

    size_t line; ///< its position among the lines
};

/// A problem's constraints, ready to be checked. docs/constraints.md describes the lines.
struct Constraints {
    /// `signature` must outlive it. Throws ConstraintError.
    Constraints(const Signature& signature, std::vector<std::string> written);

    /// The positions of the lines that an input breaks, ascending.
    std::vector<size_t> broken_by(std::string_view input) const;
    std::vector<size_t> broken_by(const Arguments& arguments) const;

    /// The same for the lines about the answer.
    std::vector<size_t> broken_by_answer(std::string_view input, Value answer) const;

    ArgumentLayout layout;
    std::vector<std::string> lines;
    std::vector<Rule> rules;
    std::vector<Rule> answer_rules;
};

} // namespace judge
