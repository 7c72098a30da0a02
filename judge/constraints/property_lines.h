#pragma once

#include "constraints/scope.h"

namespace judge {

/// The rules for a statement such as `distinct(nums)`. Throws InputError.
std::vector<Rule> property_rules(const Syntax& call, const std::optional<Expression>& condition,
                                 Scope& scope);

} // namespace judge
