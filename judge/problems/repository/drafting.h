#pragma once

#include "problems/repository/statements.h"

#include <string>
#include <vector>

namespace judge {

/// A problem that is ready to be written.
struct ImportedProblem {
    Problem problem;
    /// Why a verdict on it may be untrue.
    std::vector<std::string> cautions;

    std::string file_text(const std::string& slug) const;
};

/// Takes the signature from whichever of its solutions gives the one that most of them have. Throws
/// InputError, which names a file, if none gives a problem with cases.
ImportedProblem draft_from(const Statement& statement);

} // namespace judge
