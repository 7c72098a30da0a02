#pragma once

// What a page says that would make a right solution fail its examples, or a wrong one pass.

#include "problems/import/draft.h"
#include "problems/import/prose.h"

namespace judge {

/// Adds a warning for each. Needs the draft's `compare`.
void add_cautions(const Prose& prose, Draft& draft);

/// Loosens the tolerance for doubles if the page does.
void infer_tolerance(const Prose& prose, Draft& draft);

} // namespace judge
