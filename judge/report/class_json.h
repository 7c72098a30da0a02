#pragma once

#include "model/class_result.h"

#include <string>

namespace judge {

/// The JSON report, with a result for each student and problem; then the totals, and the similar
/// pairs.
std::string class_json(const ClassResult& graded);

} // namespace judge
