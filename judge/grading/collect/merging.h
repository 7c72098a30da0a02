#pragma once

#include "grading/collect/student.h"

#include <vector>

namespace judge {

/// One class from the students of each download, sorted by name. Whoever is in several is known by
/// their id where the LMS keeps that the same, and else by their name if nobody shares it. Students
/// who share a name get their id added to it.
std::vector<Student> merge_rosters(std::vector<std::vector<Student>> rosters);

} // namespace judge
