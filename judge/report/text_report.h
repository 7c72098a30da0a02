#pragma once

#include "model/results.h"
#include "report/table.h"

#include <string>

namespace judge {

/// With `whole_answers`, a lone solution's answers and prints are shown below its table.
std::string text_report(const Report& report, const Terminal& terminal, bool whole_answers);

} // namespace judge
