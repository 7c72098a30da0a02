#pragma once

#include "model/results.h"

#include <string>

namespace judge {

std::string json_report(const Report& report);

} // namespace judge
