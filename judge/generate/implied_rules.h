#pragma once

#include "constraints/argument_layout.h"
#include "constraints/rule.h"

namespace judge {

/// Rules that follow from these, in a form that can guide a choice before the input is whole. The
/// limit on all calls, where only those of some methods are limited, is stricter than it need be.
std::vector<Rule> implied_rules(const std::vector<Rule>& rules, const ArgumentLayout& layout);

/// The sum that a rule such as `sum(nums) <= 100` limits; else null.
const Expression* limited_sum(const Rule& rule);

} // namespace judge
