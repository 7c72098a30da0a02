#pragma once

#include "lang/language.h"
#include "problems/problem_name.h"

#include <optional>
#include <string>

namespace judge {

/// All that a solution's place and comments say about its problem.
struct ProblemClues {
    ProblemClues(const Source& source, const Language& language);

    fs::path folder; ///< absolute
    ProblemName file_name;
    ProblemName folder_name;
    /// From `judge: problem SLUG`.
    std::optional<Directive> declared;
    /// From `@lc app=leetcode id=9`.
    std::optional<int64_t> plugin_number;
    /// The slug in a link that has a line of a comment to itself.
    std::string linked;
    /// The file seems to come with a statement, or to be its folder's solution. Then its problem is
    /// the one made from that statement, if any is.
    bool has_own_problem = false;
};

} // namespace judge
