#pragma once

#include "model/problem.h"

namespace judge {

/// The text of a file for a problem that has none yet.
std::string problem_file_text(const Problem& problem);

} // namespace judge
