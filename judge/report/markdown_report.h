#pragma once

#include "model/results.h"

#include <string>

namespace judge {

std::string markdown_report(const Report& report);

/// The same without the totals of a check.
std::string markdown_details(const Report& report);

} // namespace judge
