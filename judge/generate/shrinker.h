#pragma once

#include "generate/input_generator.h"

#include <functional>

namespace judge {

/// The position of the first of these inputs that still fails in the same way, if any does.
using FirstFailing = std::function<std::optional<size_t>(const std::vector<std::string>& inputs)>;

/// Makes a failing input smaller and its numbers simpler, until nothing helps or `has_time` says
/// no. Each candidate is made valid again by the generator, so that lengths and numbers that depend
/// on each other change together.
std::string shrink(std::string input, InputGenerator& generator, const FirstFailing& first_failing,
                   const std::function<bool()>& has_time);

} // namespace judge
