#pragma once

// The rules by which a solution is matched to a problem. docs/repositories.md gives them in prose.

#include "base/error.h"
#include "lang/language.h"
#include "problems/problem_folder.h"

#include <string>
#include <vector>

namespace judge {

/// Nothing tells which problem a solution is for.
struct NoProblem : InputError {
    NoProblem(const fs::path& solution, const std::string& why, const std::string& more = "")
        : InputError(solution.string() + ": " + why + more), cause(why) {}

    std::string cause; ///< without the file's name
};

struct ProblemMatch {
    fs::path file;
    /// If no name settled it, what it rests on: "it defines maxProfit".
    std::string guessed_because{};
};

/// Where a solution's problem may be.
struct ProblemReach {
    std::vector<ProblemFolder*> folders; ///< the nearest first
    /// It is below a judge.json. There are hundreds of problems there, and many files without one,
    /// so a guess needs more to go on.
    bool is_in_repository = false;
};

/// Nothing if no problem has its name or its method. Throws NoProblem if some do, and none is sure
/// enough; and InputError if the file declares a problem that there is not.
std::optional<ProblemMatch> match_problem(const Source& source, const Language& language,
                                          const ProblemReach& reach);

/// The slugs of all problems that can be found, in order.
std::vector<std::string> slugs_in(const ProblemReach& reach);

} // namespace judge
