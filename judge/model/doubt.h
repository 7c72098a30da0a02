#pragma once

#include "model/failure.h"

#include <string>
#include <vector>

namespace judge {

/// A reason why failing a generated input may not be the solution's fault.
struct Doubt {
    enum class Kind {
        InputRule,      ///< that the input may break
        AnswerRule,     ///< that its true answer may break
        AnswerType,     ///< its true answer may not fit the type
        TrustedCrashes, ///< on this input too
        SeveralAnswers,
    };

    Kind kind;
    /// What must be so for the failure to be real, as one sentence or one constraint.
    std::string rule;

    /// Whether it could explain such a failure.
    bool covers(Failure::Kind failure) const;
};

/// The rule of each.
std::vector<std::string> rules_of(const std::vector<Doubt>& doubts);

/// A paragraph that gives the rules, and what to do for a sure verdict.
std::string list_with_remedies(const std::vector<Doubt>& doubts);

} // namespace judge
