#pragma once

#include "grading/collect/submission.h"
#include "grading/store/records.h"
#include "grading/store/result_keys.h"
#include "model/grades.h"

namespace judge {

/// A grade without results. If there is a source, `add_record` fills them in.
ProblemGrade unjudged_grade(const Submission& submission, const ProblemCases& exercise);

/// Fills in a grade from stored results, with the names, points and hints that the cases have now.
/// A record that lacks a case counts as the judge's failure.
void add_record(const StudentRecord& record, const ProblemCases& exercise, const ResultKeys& keys,
                ProblemGrade& grade);

} // namespace judge
