#pragma once

// Changes to an input, which need not keep it valid: the generator then finds the nearest valid
// one.

#include "constraints/argument_layout.h"
#include "constraints/datum.h"
#include "generate/random.h"

namespace judge {

/// One small change to a list or a number.
void mutate(Arguments& arguments, const ArgumentLayout& layout, Random& random);

/// Takes one part from another: a number from an item or a sum, a string from a piece of another.
/// Unrelated arguments almost never match, which leaves half of a solution untried.
void relate(Arguments& arguments, const ArgumentLayout& layout, Random& random);

} // namespace judge
