#pragma once

#include "model/class_result.h"

#include <string>

namespace judge {

/// For the teacher: it shows hidden cases too.
std::string class_page(const ClassResult& graded);

} // namespace judge
