#pragma once

#include <string>
#include <vector>

namespace judge {

/// What a user copied from a problem page.
struct PastedText {
    std::string name; ///< of its file, for messages
    std::string text;
};

struct Line {
    size_t number;
    std::string text;
};

/// Removes Markdown and odd spaces from around a value. Text in quotes stays as it is.
std::string without_decoration(std::string_view text);

/// Where `part` first stands outside double quotes.
size_t find_unquoted(std::string_view text, std::string_view part);

} // namespace judge
