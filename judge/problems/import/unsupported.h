#pragma once

#include "problems/import/pasted_text.h"
#include "problems/import/prose.h"

#include <vector>

namespace judge {

/// Throws InputError, which names the kind, for a problem that cannot be judged at all.
void refuse_unsupported(const std::vector<PastedText>& texts, const Prose& prose);

} // namespace judge
