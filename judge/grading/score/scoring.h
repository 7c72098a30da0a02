#pragma once

// From verdicts, the policy and the teacher's decisions to points.

#include "model/assignment.h"
#include "model/grades.h"

namespace judge {

/// Fills in the score of each problem, and the total. Work within its extension is no longer late.
void score_student(const Assignment& assignment, StudentResult& student);

/// The same for one problem, whose score is returned.
Score problem_score(const AssignedProblem& assigned, const std::optional<LatePolicy>& policy,
                    ProblemGrade& grade);

/// What is left of the points for work that is so late, given the student's extension.
double points_after(const Lateness& lateness, const Adjustment& adjustment,
                    const std::optional<LatePolicy>& policy, double points);

/// How late work is that came at that time, if there is a due time.
Lateness lateness_for(const Assignment& assignment, const Moment& handed_in);

/// The same for any due time, once the policy's grace is allowed for.
Lateness lateness_at(const Moment& handed_in, const Moment& due,
                     const std::optional<LatePolicy>& policy);

/// The same for work that came so many days after the due time.
Lateness lateness_after(double days, const std::optional<LatePolicy>& policy);

} // namespace judge
