#pragma once

// What may come next on a command line, in any shell.

#include "cli/command_line.h"

#include <string>
#include <vector>

namespace judge {

struct Suggestion {
    std::string word;
    std::string help{};
};

struct Suggestions {
    /// The shell itself lists files and folders.
    enum class Kind { Words, Files, Folders };

    Kind kind = Kind::Words;
    std::vector<Suggestion> words{};
};

/// `words` follow `judge`, and the last is being typed. Not every suggestion starts with it.
Suggestions suggest_last_word(const std::vector<std::string>& words,
                              const std::vector<std::unique_ptr<Subcommand>>& commands);

} // namespace judge
