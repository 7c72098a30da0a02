#pragma once

// Why one solution is slower than another. Each sentence follows from their figures alone.

#include "model/results.h"
#include "report/table.h"

#include <string>
#include <vector>

namespace judge {

/// The report has two profiles. Their totals, side by side.
Table totals_table(const Report& report, const std::string& folder);

/// How large the gap is and what it is made of, then on which lines, then how it grows.
std::vector<std::string> explain_gap(const Report& report, const std::string& folder);

} // namespace judge
