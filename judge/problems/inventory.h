#pragma once

#include "base/files.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// The problems that can be found from a folder, and the solutions to each.
struct Inventory {
    struct Solution {
        fs::path path;
        bool is_guessed;
    };

    struct Entry {
        std::string slug;
        fs::path file;
        bool is_installed = false; ///< it came with the judge
        std::string title{};
        std::optional<int64_t> number{};
        std::vector<std::string> case_names{};
        size_t cases_without_answer = 0;
        std::string error{}; ///< if the file cannot be read
        std::vector<Solution> solutions{};
    };

    struct Unmatched {
        fs::path path;
        std::string cause;
    };

    /// Those with a number first, by number; and the installed ones last.
    std::vector<Entry> problems;
    std::vector<Unmatched> unmatched;
};

/// From the working folder, with the solutions that a bare `check` takes. Throws InputError.
Inventory take_inventory();

} // namespace judge
