#pragma once

#include "constraints/evaluator.h"

namespace judge {

/// Whether a rule of any kind holds at the evaluator's current positions of `over`.
bool holds_here(const Rule& rule, Evaluator& evaluator);

/// What must differ from row to row under a rule of distinctness, at the current positions.
/// Nothing if an operand is missing there, or the rule does not apply.
std::optional<uint64_t> distinct_key(const Rule& rule, Evaluator& evaluator);

bool has_directed_cycle(const Datum& edges);

} // namespace judge
