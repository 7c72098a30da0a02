#pragma once

// Choosing among the files of one hand-in that could be judged on one problem.

#include "grading/collect/candidates.h"

#include <string>
#include <vector>

namespace judge {

struct FileChoice {
    Candidate chosen;
    /// Why it may be the wrong one.
    std::vector<std::string> flags{};
};

/// `candidates` must not be empty.
FileChoice choose_file(const HandIn& hand_in, std::vector<Candidate> candidates,
                       const Problem& problem);

/// The names of the first few files, for a message.
std::string list_names(const std::vector<const SubmittedFile*>& files);

} // namespace judge
