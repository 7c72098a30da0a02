#pragma once

#include "problems/import/constraints/known_inputs.h"

#include <optional>
#include <string>

namespace judge {

/// The lines for a sentence about how a problem's nodes are linked or found. There are none if its
/// driver or its type of nodes sees to that already. Nothing for any other sentence.
std::optional<RuleLines> read_driver_sentence(const std::string& sentence,
                                              const KnownInputs& inputs);

} // namespace judge
