#pragma once

#include "jobs/job.h"
#include "model/assignment.h"
#include "model/grades.h"
#include "review/own_code.h"

namespace judge {

/// The file that was judged, and then those of the student's that it uses. None without a job.
std::vector<CodeFile> files_of(const std::optional<Job>& job,
                               const std::vector<std::string>& helper_files);

/// Those files without what is only there for the assignment's other problems, or for testing.
std::vector<CodeFile> code_for_problem(std::vector<CodeFile> files, const Assignment& assignment,
                                       size_t problem);

/// Looks for a forbidden name in what `code_for_problem` gave.
std::optional<ForbiddenUse> forbidden_use_in(const std::vector<CodeFile>& code,
                                             const AssignedProblem& assigned);

/// The three functions above in turn, for one job.
std::optional<ForbiddenUse> forbidden_use_in(const Job& job,
                                             const std::vector<std::string>& helper_files,
                                             const Assignment& assignment, size_t problem);

} // namespace judge
