#pragma once

#include "problems/import/pasted_text.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// An example as it stands in a statement, in leetgo's testcases.txt or in an `@lcpr` comment.
struct PastedExample {
    std::string file;
    size_t number = 0; ///< within its file
    size_t line = 0;
    size_t output_line = 0;
    std::optional<std::string> input{};
    std::optional<std::string> output{};
    /// All from its output up to the next example.
    std::string explanation{};
    /// A line ended within a string of several words, so a space may have been lost there.
    bool may_lack_a_space = false;
};

/// Every example that the text announces, even one that lacks its input or its output.
std::vector<PastedExample> find_examples(const PastedText& pasted);

/// Whether an undecorated line starts with a label such as "Example 1:" or "Explanation:".
bool starts_with_label(std::string line);

} // namespace judge
