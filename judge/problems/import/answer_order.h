#pragma once

#include "problems/import/draft.h"
#include "problems/import/prose.h"

namespace judge {

/// Sets the draft's `compare` from what the page says of the answer's order, and says why. Order
/// counts unless the page frees it; where that is in doubt, there is a warning. Needs the cases.
void infer_order(const Prose& prose, Draft& draft);

} // namespace judge
