#pragma once

#include "model/problem.h"
#include "problems/import/examples.h"

namespace judge {

/// The answers, encoded, that an example's explanation calls right besides its output.
std::vector<std::string> other_answers_in(const PastedExample& example, const Case& test,
                                          const Signature& signature);

} // namespace judge
