#pragma once

#include "grading/collect/submission.h"

namespace judge {

/// Reads the student's files, and chooses one for each problem.
std::vector<Submission> choose_submissions(const Student& student, const Assignment& assignment,
                                           const CandidateFinder& finder);

} // namespace judge
