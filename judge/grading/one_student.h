#pragma once

#include "jobs/job.h"
#include "model/assignment.h"
#include "model/grades.h"

namespace judge {

/// Grades a file, or everything in a folder, as one student's work. Nothing is stored. It ends
/// within about `total_ms` even on half a processor, by giving slow cases less than their limit.
StudentResult grade_one(const fs::path& source, const Assignment& assignment,
                        const Lateness& lateness, double total_ms, const JudgeOptions& options);

} // namespace judge
