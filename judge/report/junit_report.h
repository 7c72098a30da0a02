#pragma once

#include "model/results.h"

#include <string>

namespace judge {

/// A suite for each solution. Its tests are its cases or, from `check`, its verdict and its speed.
std::string junit_report(const Report& report);

} // namespace judge
