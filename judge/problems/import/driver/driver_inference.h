#pragma once

#include "problems/import/draft.h"
#include "problems/import/starter.h"

namespace judge {

/// The draft's signature is that of the starter code. Where the examples are not simply its
/// arguments and its result, this makes it the signature of the examples, with a driver. Throws
/// InputError where no driver fits.
void infer_driver(const Starter& starter, const std::vector<PastedExample>& examples,
                  const Prose& prose, Draft& draft);

} // namespace judge
