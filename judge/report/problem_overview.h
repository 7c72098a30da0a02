#pragma once

// The part of the class page that is about one problem.

#include "model/class_result.h"

#include <string>

namespace judge {

/// Its common mistakes, what did not compile, the similar pairs, and speed.
std::string problem_overview(const ClassResult& graded, size_t problem);

/// To the teacher's page on them.
std::string link_to(const StudentResult& student);

} // namespace judge
