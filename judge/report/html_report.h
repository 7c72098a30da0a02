#pragma once

#include "model/results.h"

#include <string>

namespace judge {

std::string html_report(const Report& report);

} // namespace judge
