#pragma once

// Which file each statement's problem goes to. Copies of one problem share a file, and different
// problems of one name get longer slugs.

#include "problems/repository/drafting.h"

#include <utility>
#include <vector>

namespace judge {

struct DraftedStatement {
    Statement statement;
    ImportedProblem imported;
};

struct SlugClaims {
    std::vector<std::pair<fs::path, const ImportedProblem*>> to_write;
    /// How many of the files that were there are these statements' problems.
    size_t kept = 0;
    /// The statements for which every possible slug is another problem's.
    std::vector<const Statement*> refused;
};

/// `cases` must exist. Nothing in it is to be written over. No new problem gets a slug that the
/// solutions of an `unread` statement would find it by.
SlugClaims claim_slugs(const std::vector<DraftedStatement>& drafted,
                       const std::vector<Statement>& unread, const fs::path& cases);

} // namespace judge
