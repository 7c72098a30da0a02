#pragma once

#include "model/problem.h"

#include <string>
#include <vector>

namespace judge {

/// The cases in text that was copied from a page: examples, with `Input:` and `Output:`, or the
/// report of a failed submission, where `Expected` is the answer and `Output` is the wrong one.
/// None if it has no such labels. Throws InputError.
std::vector<Case> pasted_cases(const Signature& signature, const std::string& text);

} // namespace judge
