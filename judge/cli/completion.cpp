#include "cli/completion.h"

#include "base/unicode.h"
#include "cli/suggestions.h"

#include <algorithm>

namespace judge {
namespace {

/// Bash ends a word at each of these, and completes only what follows the last.
constexpr std::string_view bash_breaks = "=:";

/// Makes `n=4` one word again.
std::vector<std::string> rejoined_for_bash(const std::vector<std::string>& pieces) {
    std::vector<std::string> words;
    bool follows_break = false;
    for (const std::string& piece : pieces) {
        const bool is_break = !piece.empty() && piece.find_first_not_of(bash_breaks) == piece.npos;
        if ((is_break || follows_break) && !words.empty()) {
            words.back() += piece;
        } else {
            words.push_back(piece);
        }
        follows_break = is_break;
    }
    return words;
}

/// What the program would get for a word as it is typed. A quote may still be open.
std::string without_quoting(std::string_view typed) {
    std::string word;
    char quote = 0;
    for (size_t i = 0; i < typed.size(); ++i) {
        const char c = typed[i];
        if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
            quote = quote == 0 ? c : '\0';
        } else if (c == '\\' && quote != '\'' && i + 1 < typed.size()) {
            word += typed[++i];
        } else {
            word += c;
        }
    }
    return typed.starts_with("~/") ? environment("HOME") + word.substr(1) : word;
}

/// Bash puts this on the line as it is. Nothing if the open quote cannot hold it.
std::optional<std::string> line_for_bash(const std::string& word, const std::string& typed) {
    if (typed.starts_with('\'') || typed.starts_with('"')) {
        const bool is_safe = word.find_first_of(typed[0] == '"' ? "\"$`\\!" : "'") == word.npos;
        return is_safe ? std::optional(word) : std::nullopt;
    }
    const size_t kept = without_quoting(typed).find_last_of(bash_breaks) + 1;
    std::string escaped;
    for (const char c : word.substr(kept)) {
        const bool is_plain = is_word_char(c) || !is_ascii(c) || contains("-=:./+,", {&c, 1});
        escaped += is_plain ? std::string{c} : std::string{'\\', c};
    }
    return escaped;
}

std::optional<std::string> line_for(std::string_view shell, const Suggestion& suggestion,
                                    const std::string& typed) {
    if (shell == "bash") {
        return line_for_bash(suggestion.word, typed);
    }
    const bool is_zsh = shell == "zsh";
    const std::string word =
        is_zsh ? replace_all(replace_all(suggestion.word, "\\", "\\\\"), ":", "\\:")
               : suggestion.word;
    return suggestion.help.empty() ? word : word + (is_zsh ? ":" : "\t") + suggestion.help;
}

} // namespace

std::string complete_command_line(std::string_view shell, std::vector<std::string> words,
                                  const std::vector<std::unique_ptr<Subcommand>>& commands) {
    if (shell == "bash") {
        words = rejoined_for_bash(words);
    }
    if (words.empty()) {
        words.emplace_back();
    }
    const std::string typed = words.back();
    std::ranges::transform(words, words.begin(), without_quoting);
    const Suggestions suggestions = suggest_last_word(words, commands);
    if (suggestions.kind != Suggestions::Kind::Words) {
        return suggestions.kind == Suggestions::Kind::Files ? "files\n" : "folders\n";
    }
    std::string lines = "words\n";
    for (const Suggestion& suggestion : suggestions.words) {
        const bool fits_a_line = printable_line(suggestion.word) == suggestion.word;
        if (const auto line = fits_a_line && suggestion.word.starts_with(words.back())
                                  ? line_for(shell, suggestion, typed)
                                  : std::nullopt) {
            lines += *line + "\n";
        }
    }
    return lines;
}

} // namespace judge
