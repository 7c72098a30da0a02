#pragma once

#include "problems/import/constraints/known_inputs.h"

namespace judge {

/// Reads a sentence, in English or Chinese, on how often or when a design class's methods are
/// called.
std::optional<RuleLines> read_call_rule(const std::string& sentence, const KnownInputs& inputs);

} // namespace judge
