#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace judge {

struct CodePoint {
    char32_t value; ///< U+FFFD where the bytes are not UTF-8
    size_t size;
    bool valid;
};

/// The first character of `text`, which must not be empty.
CodePoint first_code_point(std::string_view text);

/// U+FFFD for a number that is no character.
std::string to_utf8(char32_t c);

inline bool is_ascii(char c) {
    return (c & 0x80) == 0;
}

bool is_all_ascii(std::string_view text);

/// With each accent joined to its letter, however it was saved. Unchanged if it is not UTF-8.
std::string composed(const std::string& text);

bool is_utf8(std::string_view text);

/// The length in bytes of a non-breaking, full-width or zero-width space at the start of `text`;
/// otherwise 0. Web pages leave these in pasted text.
size_t odd_space_length(std::string_view text);

/// What stands for the odd space that starts `text`: " ", or "" if it has no width.
std::string_view plain_space_for(std::string_view text);

/// Valid UTF-8 in which control characters, other than newline and tab, and invalid bytes are
/// spelt out as escapes. Inert in a terminal and legal in XML.
std::string printable(std::string_view text);

/// Like `printable`, with newline and tab spelt out too.
std::string printable_line(std::string_view text);

/// For comparing names: in one case and one normal form, perhaps without accents, and with a space
/// for whatever is no letter or digit.
std::string fold_name(std::string_view text, bool drops_accents);

/// Equal for names that differ only in case and punctuation, as "Pow(x, n)" and "powx-n" do.
std::string name_key(std::string_view name);

/// The terminal columns that printable `text` takes.
size_t display_width(std::string_view text);

/// At most `limit` characters; if it was cut, the last is an ellipsis.
std::string shorten(std::string_view text, size_t limit);

} // namespace judge
