#pragma once

// What the server and `grade` must agree on about an attempt.

#include "grading/store/result_keys.h"
#include "model/assignment.h"

namespace judge {

/// Changes with all that the teacher can edit and that an attempt's result depends on.
std::string rules_key(const AssignedProblem& assigned, const ResultKeys& keys);

/// Scored as if it were on time. A record that lacks a case counts as the judge's failure.
ProblemGrade grade_from_record(const Job& job, const Assignment& assignment, size_t problem,
                               const ResultKeys& keys, const StudentRecord& record);

} // namespace judge
