#pragma once

#include "generate/chooser.h"
#include "generate/plan.h"

#include <set>
#include <string>

namespace judge {

/// Makes arguments a choice at a time, each within what the rules and the earlier choices allow. If
/// `wanted` is given, it keeps as near to those arguments as it can. They need not be valid.
/// Returns nothing if it met a dead end. What it returns is very likely valid, but only the
/// constraints' own check can tell. Where no rule set a bound, it adds the value's name to `gaps`.
///
/// Nothing if it met a dead end. What it returns is very likely valid, but only the constraints'
/// own check can tell. Where no rule set a bound it adds a sentence to `gaps`.
std::optional<Arguments> build_arguments(const Plan& plan, Chooser& chooser,
                                         const Arguments* wanted, std::set<std::string>& gaps);

} // namespace judge
