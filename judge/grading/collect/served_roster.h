#pragma once

// The folder of `judge serve` as a download.

#include "grading/collect/student.h"
#include "model/assignment.h"

namespace judge {

struct ServedRoster {
    /// Each has an empty hand-in, and then one for each attempt.
    std::vector<Student> students;
    std::string note;
};

/// "stairs-3.py", for the third on that problem. Throws InputError if its language is unknown.
std::string file_name_of(const Attempt& attempt);

/// Throws InputError if the folder's attempts are all on other problems.
void require_same_exercise(const std::vector<Attempt>& attempts, const Assignment& assignment,
                           const fs::path& folder);

/// Fills in the files of `download`, whose source is the folder. Throws InputError.
ServedRoster read_served_roster(Download& download, const Assignment& assignment);

} // namespace judge
