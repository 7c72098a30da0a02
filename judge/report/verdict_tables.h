#pragma once

#include "model/results.h"
#include "report/table.h"

namespace judge {

/// A row for each case. Past `limit` rows, cases that did not fail are left out first.
Table cases_table(const SolutionResult& result, size_t limit, bool with_answers);

/// Titled tables: a lone solution's cases, or each problem's solutions. After a comparison, only
/// the solutions that were not ranked.
std::vector<std::pair<std::string, Table>> verdict_tables(const Report& report,
                                                          const std::string& folder);

} // namespace judge
