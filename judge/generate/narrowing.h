#pragma once

// What one rule leaves of a number's range, given what is chosen so far.

#include "constraints/evaluator.h"

namespace judge {

/// The part of `range` that `rule` does not rule out for `path`, which stands in it. `suppose` must
/// make the evaluator take the path to lie in a range.
Range narrowed(const Rule& rule, const Expression& path, Range range, bool is_whole,
               Evaluator& evaluator, const std::function<void(Range)>& suppose);

/// Whether the rule compares just that path with something, so that narrowing leaves no value that
/// breaks it.
bool bounds_directly(const Rule& rule, const Expression& path);

} // namespace judge
