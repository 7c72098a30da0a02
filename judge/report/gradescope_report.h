#pragma once

#include "model/grades.h"

#include <string>

namespace judge {

/// Gradescope's results.json. If the judge failed it has no score, so that nobody gets a zero.
std::string gradescope_report(const StudentView& student);

} // namespace judge
