#pragma once

// Where the tools that write repositories of solutions keep a problem's statement.

#include "problems/import/pasted_text.h"
#include "problems/problem_clues.h"

#include <vector>

namespace judge {

struct SolutionFile {
    fs::path path;
    const Language* language;
    std::string text;
    ProblemClues clues;
};

/// Throws InputError.
SolutionFile read_solution_file(const fs::path& path);

/// A problem's examples as a repository has them, and the solutions that they are kept with.
struct Statement {
    /// What named it: a folder or a solution.
    fs::path place;
    /// The statement, and perhaps leetgo's testcases.txt. None if it is in the solution's comments.
    std::vector<PastedText> pages;
    std::vector<const SolutionFile*> solutions;
    /// The slugs by which its solutions will find it, the shortest first.
    std::vector<std::string> slugs{};
    std::string title{};
    std::optional<int64_t> number{};
    /// The slug in the link to its page.
    std::string linked{};
};

/// The statements of the solutions in one folder. A solution without a statement is left out.
std::vector<Statement> statements_of(const std::vector<const SolutionFile*>& solutions);

} // namespace judge
