#pragma once

#include "problems/import/draft.h"
#include "problems/import/examples.h"

namespace judge {

/// Fills in the problem's `constraints` and `unread`. Needs its signature and its cases, since a
/// line that an example breaks was misread.
void add_constraints(const std::vector<PastedText>& texts,
                     const std::vector<PastedExample>& examples, Draft& draft);

} // namespace judge
