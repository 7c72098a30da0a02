#pragma once

#include "grading/collect/collection.h"
#include "model/grades.h"

namespace judge {

/// Notes in each student's grade on the problem any forbidden name, and any sign of hard-coded
/// answers.
void review_code(const Collection& collection, size_t problem, std::vector<StudentResult>& students,
                 int jobs);

} // namespace judge
