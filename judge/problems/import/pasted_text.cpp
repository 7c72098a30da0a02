#include "problems/import/pasted_text.h"

#include "base/text.h"
#include "base/unicode.h"
#include "model/json.h"

#include <algorithm>

namespace judge {

namespace {

bool is_quoted_character(std::string_view text) {
    return text.size() >= 3 && text[0] == '\'' && text[2] == '\'';
}

} // namespace

std::string without_decoration(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        size_t length = 1;
        if (text[0] == '"' || is_quoted_character(text)) {
            length = text[0] == '"' ? json_value_length(text) : 3;
            plain += text.substr(0, length);
        } else if (odd_space_length(text) > 0) {
            length = odd_space_length(text);
            plain += plain_space_for(text);
        } else if (text.starts_with("，") || text.starts_with("：")) {
            length = 3;
            plain += text.starts_with("，") ? ',' : ':';
        } else if (text.starts_with("```")) {
            length = static_cast<size_t>(
                std::find_if_not(text.begin() + 3, text.end(), is_word_char) - text.begin());
        } else if (text.starts_with("**") || text.starts_with("__")) {
            length = 2;
        } else if (text.starts_with("\\n")) {
            length = 2;
            plain += ' '; // as editors write the line break between two arguments
        } else if (text[0] != '`' && text[0] != '\\') {
            plain += text[0];
        }
        text.remove_prefix(length);
    }
    // Quoted blocks and comments start each line with a mark that no value starts with.
    return std::string(trim(std::string_view(plain).substr(
        std::min(plain.find_first_not_of(" \t>#*/"), plain.size()))));
}

size_t find_unquoted(std::string_view text, std::string_view part) {
    for (size_t i = 0; i < text.size();
         i += text[i] == '"' ? json_value_length(text.substr(i)) : 1) {
        if (text.substr(i).starts_with(part)) {
            return i;
        }
    }
    return std::string_view::npos;
}

} // namespace judge
