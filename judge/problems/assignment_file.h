#pragma once

#include "model/assignment.h"

#include <functional>
#include <string>

namespace judge {

/// Whether the decoded text of a file is meant as an assignment, and not as a problem.
bool is_assignment(const std::string& text);

/// Gives the problem that an assignment names: by a path relative to it, or by a slug.
using LoadProblem = std::function<ProblemCases(const std::string& name)>;

/// Throws InputError, naming the file, the line and the cause.
Assignment parse_assignment(std::string text, const fs::path& path, const LoadProblem& load);

/// The text of a file for it, in which each problem is `folder`/SLUG.json.
std::string assignment_text(const Assignment& assignment, const fs::path& folder);

} // namespace judge
