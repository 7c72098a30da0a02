#include "lang/submitted_part.h"

#include "base/text.h"

#include <algorithm>
#include <set>

namespace judge {
namespace {

struct SubmittedRange {
    size_t begin;
    size_t end;

    bool holds(const Token& token) const { return token.offset >= begin && token.offset < end; }
};

std::optional<SubmittedRange> submitted_range(std::string_view text, const LexicalRules& rules) {
    if (!contains(text, "@lc code=end") && !contains(text, "leetcode submit region end")) {
        return std::nullopt;
    }
    std::optional<size_t> begin;
    for (const Token& token : tokenize(text, rules)) {
        const auto says = [&](std::string_view words) {
            return token.kind == Token::Kind::Comment && contains(token.text, words);
        };
        if (!begin && (says("@lc code=start") || says("@lc code=begin") ||
                       says("leetcode submit region begin"))) {
            begin = token.offset;
        } else if (begin && (says("@lc code=end") || says("leetcode submit region end"))) {
            return SubmittedRange{*begin, token.offset};
        }
    }
    return std::nullopt;
}

/// Whether the token starts a line that is a whole import.
bool starts_import_line(std::string_view text, const Token& token) {
    const std::string_view line = first_line(text.substr(token.offset));
    return (token == "import" || token == "from" || token == "using") &&
           (token.offset == 0 || text[token.offset - 1] == '\n') &&
           contains(line, "(") == contains(line, ")") && !line.ends_with('\\');
}

} // namespace

std::optional<std::string> submitted_part(std::string_view text, const LexicalRules& rules) {
    const std::optional<SubmittedRange> range = submitted_range(text, rules);
    if (!range) {
        return std::nullopt;
    }
    std::string part(text);
    size_t import_end = 0;
    for (const Token& token : code_tokens(text, rules)) {
        if (starts_import_line(text, token)) {
            import_end = token.offset + first_line(text.substr(token.offset)).size();
        }
        if (!range->holds(token) && token.offset >= import_end) {
            blank(part, token.offset, token.end());
        }
    }
    return part;
}

bool repeats_submitted_class(std::string_view text, const LexicalRules& rules) {
    const std::optional<SubmittedRange> range = submitted_range(text, rules);
    if (!range) {
        return false;
    }
    const std::vector<Token> tokens = code_tokens(text, rules);
    std::set<std::string_view> inside;
    std::set<std::string_view> outside;
    for (size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i] == "class" && is_identifier(tokens[i + 1].text) && tokens[i + 2] != ";" &&
            tokens[i + 2] != ">" && tokens[i + 2] != ",") { // as in `template <class T>`
            (range->holds(tokens[i]) ? inside : outside).insert(tokens[i + 1].text);
        }
    }
    return std::ranges::any_of(inside,
                               [&](std::string_view name) { return outside.contains(name); });
}

} // namespace judge
