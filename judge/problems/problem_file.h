#pragma once

#include "base/encoding.h"
#include "model/problem.h"

#include <set>
#include <string>

namespace judge {

constexpr size_t max_problem_bytes = 256 * mib;

/// Reads and checks a problem file. Throws InputError, naming the file, the line and the cause.
Problem load_problem(const fs::path& path);

/// The same in two steps, for a file that can be read only once and may be an assignment.
DecodedText read_problem_text(const fs::path& path);
Problem load_problem(const fs::path& path, DecodedText file);

/// How much of a problem's signature a solution has. Only a design class can fit in part.
enum class Fit { None, Partial, Whole };

/// How well a solution that declares these names fits the problem. Faults in the problem's cases do
/// not count.
Fit fit_of_problem(const fs::path& path, const std::set<std::string>& names);

/// The same as `load_problem`, for text that is already decoded.
Problem parse_problem(std::string text, const fs::path& path);

} // namespace judge
