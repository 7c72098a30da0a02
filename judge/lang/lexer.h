#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// How a language writes comments and literals.
struct LexicalRules {
    std::string_view line_comment = "//";
    bool has_block_comments = true;
    bool has_triple_quotes = false;
    /// `#` starts a directive, and a backslash continues a line.
    bool has_preprocessor = false;
    /// It has raw strings, as in `R"(text)"`.
    bool has_raw_strings = false;
    /// A quote may separate digits, as in `1'000`.
    bool has_quotes_in_numbers = false;
    /// A line break ends a statement, so no semicolon is needed.
    bool lines_end_statements = false;
};

struct Token {
    enum class Kind {
        Word, ///< a name, a keyword or a number
        Literal,
        Symbol,
        Comment, ///< also what `#if 0` switches off
        Directive,
    };

    Kind kind;
    std::string_view text;
    size_t offset;

    size_t end() const { return offset + text.size(); }
    bool operator==(std::string_view other) const {
        // Most differ in the first character, which spares a call.
        return text.size() == other.size() && (other.empty() || text[0] == other[0]) &&
               text == other;
    }
};

/// Splits source just far enough to tell code from comments and literals. Never fails.
std::vector<Token> tokenize(std::string_view source, const LexicalRules& rules);

/// Without comments and directives.
std::vector<Token> code_tokens(std::string_view source, const LexicalRules& rules);

/// The index of the bracket that closes the one at `open`; the last index if none does.
size_t closing_bracket(const std::vector<Token>& tokens, size_t open);

/// The tokens in [first, stop) on one line, with a space wherever the source parts them.
std::string spell_tokens(const std::vector<Token>& tokens, size_t first, size_t stop);

/// Overwrites a range with spaces, so that everything else keeps its line and column.
void blank(std::string& source, size_t begin, size_t end);

} // namespace judge
