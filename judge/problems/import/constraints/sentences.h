#pragma once

#include "problems/import/constraints/known_inputs.h"

namespace judge {

struct SentenceReading {
    RuleLines lines{};
    /// The lines say all that the sentence says of inputs, which may be nothing.
    bool is_whole = false;
};

/// Each line holds in the examples.
SentenceReading read_sentence(const std::string& sentence, const KnownInputs& inputs);

/// The comparisons that a sentence amounts to, whether or not they compile. Empty if it is more.
RuleLines formulas_of(const std::string& sentence, const KnownInputs& inputs);

} // namespace judge
