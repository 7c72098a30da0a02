#pragma once

// What the formats for people say about grades.

#include "model/class_result.h"
#include "report/table.h"

#include <string>
#include <vector>

namespace judge {

/// "Accepted", "Wrong answer on n=4", "No solution"
std::string outcome_of(const ProblemGrade& grade);
Colour outcome_colour(const ProblemGrade& grade);

/// "3.2×", or "about 3×" where it is rough.
std::string ratio_text(const Rank& rank);

/// "Rank 3 by speed, of the 12 accepted solutions in C++. …"
std::string describe_rank(const Rank& rank, const std::string& language);

/// The score, how it came about, and the teacher's comments: a line for the whole, and one for each
/// of several problems.
std::string feedback_summary(const StudentView& student);

/// "12 students: mean 7.5 and median 9 of 9."
std::string class_overview(const std::vector<StudentResult>& students);

/// Of a single problem, the count of each verdict. Of several, a row for each.
Table class_table(const std::vector<StudentResult>& students);

/// For each problem that has any, the most alike pair and how many others there are; and any large
/// group with one program.
std::vector<std::string> remarks_on_similarity(const ClassResult& graded);

/// The overview, that table, and who is flagged.
std::string class_summary(const std::vector<StudentResult>& students, const Terminal& terminal);

} // namespace judge
