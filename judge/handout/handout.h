#pragma once

#include "jobs/job.h"
#include "model/assignment.h"

#include <string>
#include <vector>

namespace judge {

struct HandoutReport {
    /// A line for each problem.
    std::vector<std::string> summaries;
    std::vector<std::string> warnings;
};

/// Writes what students may have, as a folder that works alone. `out` must be new, empty, or an
/// earlier handout. Throws InputError.
HandoutReport write_handout(const Assignment& assignment, const fs::path& out,
                            const JudgeOptions& options);

/// What an autograder needs instead: assignment.json and its problems, with their hidden cases.
void write_for_autograder(const Assignment& assignment, const fs::path& out,
                          const JudgeOptions& options);

} // namespace judge
