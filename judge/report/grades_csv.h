#pragma once

#include "model/class_result.h"

namespace judge {

/// For Excel: with a byte order mark, and no cell that is a formula.
std::string grades_csv(const std::vector<StudentResult>& students, bool has_problem_columns);

/// "student24: 2 → 4" for each whose score is not the one in `earlier_csv`, which `grades_csv`
/// made.
std::vector<std::string> score_changes(std::string_view earlier_csv,
                                       const std::vector<StudentResult>& students);

} // namespace judge
