#pragma once

#include "base/files.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

constexpr const char* repository_file_name = "judge.json";

/// A folder with a judge.json, and what that says.
struct Repository {
    fs::path root;
    /// Files and folders, relative to the root.
    std::vector<std::string> solutions{"."};
    /// Patterns as in .gitignore, without `!`.
    std::vector<std::string> exclude{};
    /// Whether `check` may pass though some files have no problem.
    bool skips_files_without_problem = false;

    std::vector<fs::path> solution_paths() const;
    fs::path cases() const { return (root / "cases").lexically_normal(); }
    /// Whether a pattern matches this very file or folder, or it is the folder of the problems.
    bool excludes(const fs::path& path) const;
};

/// The nearest folder with a judge.json, in `start` or above it.
std::optional<fs::path> repository_root(const fs::path& start);

/// The same, read. Throws InputError, naming the file, the line and the cause.
std::optional<Repository> find_repository(const fs::path& start);

/// The text of its judge.json.
std::string repository_file_text(const Repository& repository);

} // namespace judge
