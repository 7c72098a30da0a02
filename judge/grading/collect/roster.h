#pragma once

// Who sent what, in one download.

#include "grading/collect/student.h"

#include <string>
#include <vector>

namespace judge {

struct Roster {
    Layout layout;
    std::vector<Student> students;
    std::string why_not_canvas{}; ///< see NamesRead
};

/// The position of the problem that a file, under its name, is a solution to.
using ProblemOfFile = std::function<std::optional<size_t>(const SubmittedFile&)>;

/// Files go together only if both the name and the id in their names agree.
Roster read_roster(const Download& download, const LayoutHints& hints,
                   const ProblemOfFile& problem_of);

/// Everything in it as the work of one student.
Student single_student(const Download& download);

} // namespace judge
