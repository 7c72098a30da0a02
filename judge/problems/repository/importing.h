#pragma once

#include "problems/repository/repository.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace judge {

/// What `judge import` did.
struct ImportAccount {
    Repository repository;
    bool wrote_settings = false;
    size_t problems_written = 0;
    size_t problems_kept = 0;
    size_t solutions = 0;
    size_t solutions_with_problem = 0;
    /// The other files: those beside a statement that lack its method, those that have no
    /// statement, and what could not be read.
    std::vector<fs::path> helpers{};
    std::vector<fs::path> without_statement{};
    std::vector<std::string> unread{}; ///< each starts with its place
    /// How many files have each extension. They are not among `solutions`.
    std::map<std::string, size_t> in_other_languages{};
    /// Of the problems that were written: those that have only inputs, and those whose verdicts
    /// may be untrue.
    std::vector<fs::path> without_answers{};
    std::vector<std::string> cautions{}; ///< each starts with its file
};

/// Writes a problem for each statement below `folder` that has none yet, and a judge.json unless
/// there is one there or above. It changes no file that exists, and where it can read no statement
/// it writes nothing. Throws InputError.
ImportAccount import_repository(const fs::path& folder, int jobs,
                                const std::function<void(const std::string&)>& progress);

} // namespace judge
