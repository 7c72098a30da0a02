#pragma once

// Code as a list of small steps, with the ways of writing one step made alike.

#include "review/own_code.h"

#include <vector>

namespace judge {

/// A simple statement, a part of a loop's head, or one side of an `&&` or `||`.
struct Clause {
    struct Word {
        std::string_view text;
        /// The author chose it, so a copier can change it.
        bool is_own_name;

        bool operator==(const Word&) const = default;
    };

    std::vector<Word> words;
    size_t first_line;
    size_t last_line;
};

/// Without imports, brackets and modifiers, and without what only sets a variable that nothing
/// reads. `i++`, `++i` and `i = i + 1` all become `i += 1`. The words point into `file`.
std::vector<Clause> clauses_of(const CodeFile& file);

} // namespace judge
