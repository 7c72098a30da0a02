#pragma once

#include "problems/repository/repository.h"

#include <optional>
#include <vector>

namespace judge {

/// The solutions in a folder and, with `recursive`, below it, but for what `repository` leaves
/// out.
std::vector<fs::path> any_solution_files(const fs::path& folder, bool recursive,
                                         const std::optional<Repository>& repository);

/// The same, but it throws InputError if there is none.
std::vector<fs::path> solution_files(const fs::path& folder, bool recursive,
                                     const std::optional<Repository>& repository);

/// The code below a folder that is in one of LeetCode's other languages, such as SQL.
std::vector<fs::path> files_in_other_languages(const fs::path& folder,
                                               const std::optional<Repository>& repository);

/// Where a command looks unless it is told: where the nearest judge.json says, or else in the
/// nearest `solutions/`. Empty if there is neither.
std::vector<fs::path> default_solution_paths();

/// ".cpp, .py, .java"
std::string solution_extensions();

} // namespace judge
