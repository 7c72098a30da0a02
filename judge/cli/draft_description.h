#pragma once

// What `judge new` tells of the problem that it has read. Each text ends in an empty line.

#include "problems/import/draft.h"
#include "report/table.h"

namespace judge {

/// What was read and what was inferred.
std::string describe_draft(const Draft& draft, const Terminal& terminal);

/// The constraints that were understood, and those that were not. `gaps` name the values that no
/// constraint limits, and `solution` is the starter's path as the user would type it.
std::string describe_constraints(const Problem& problem, const std::vector<std::string>& gaps,
                                 const std::string& solution, const Terminal& terminal);

} // namespace judge
