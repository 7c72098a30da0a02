#include "lang/lexer.h"

#include "base/text.h"
#include "base/unicode.h"

#include <algorithm>

namespace judge {
namespace {

/// The length of `text` up to and including the first `close` at or after `from`, or all of it.
size_t through(std::string_view text, std::string_view close, size_t from) {
    const size_t at = text.find(close, from);
    return at == std::string_view::npos ? text.size() : at + close.size();
}

size_t line_length(std::string_view text, bool backslash_continues) {
    size_t end = text.find('\n');
    while (backslash_continues && end != std::string_view::npos && text[end - 1] == '\\') {
        end = text.find('\n', end + 1);
    }
    return std::min(end, text.size());
}

size_t literal_length(std::string_view text, const LexicalRules& rules) {
    const bool triple =
        rules.has_triple_quotes && (text.starts_with(R"(""")") || text.starts_with("'''"));
    const std::string_view quote = text.substr(0, triple ? 3 : 1);
    for (size_t i = quote.size(); i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        if (text.substr(i).starts_with(quote)) {
            return i + quote.size();
        }
        if (text[i] == '\n' && !triple) {
            return i;
        }
    }
    return text.size();
}

size_t word_length(std::string_view text, const LexicalRules& rules) {
    size_t i = 0;
    while (i < text.size()) {
        const bool digit_separator =
            rules.has_quotes_in_numbers && text[i] == '\'' && is_digit(text[0]);
        const bool foreign = !is_ascii(text[i]) && odd_space_length(text.substr(i)) == 0;
        if (!is_word_char(text[i]) && !digit_separator && !foreign && text[i] != '$') {
            break;
        }
        ++i;
    }
    return i;
}

std::string_view directive_name(std::string_view line) {
    line = trim(line);
    if (!line.starts_with('#')) {
        return {};
    }
    line = trim(line.substr(1));
    return line.substr(0, word_length(line, {}));
}

/// From `#if 0` through the line that ends it.
size_t switched_off_length(std::string_view text) {
    size_t at = 0;
    for (int depth = 0; at < text.size();) {
        const std::string_view line = text.substr(at, through(text.substr(at), "\n", 0));
        const std::string_view name = directive_name(line);
        at += line.size();
        if (name.starts_with("if")) {
            ++depth;
        } else if (name == "endif") {
            --depth;
        }
        if (depth == 0 || (depth == 1 && name.starts_with("el"))) {
            break;
        }
    }
    return at;
}

Token directive_token(std::string_view text, size_t offset) {
    const std::string_view line = text.substr(0, line_length(text, true));
    if (directive_name(line) == "if" && trim(between(line, "if", "/")) == "0") {
        return {Token::Kind::Comment, text.substr(0, switched_off_length(text)), offset};
    }
    // A comment that opens on the line and closes on a later one is a token of its own.
    const size_t opening = line.rfind("/*");
    const bool runs_on = opening != std::string_view::npos &&
                         !contains(line.substr(opening), "*/") && line.find("//") > opening &&
                         !contains(line.substr(opening), "\"");
    return {Token::Kind::Directive, runs_on ? line.substr(0, opening) : line, offset};
}

Token next_token(std::string_view text, size_t offset, const LexicalRules& rules) {
    const auto token = [&](Token::Kind kind, size_t length) {
        return Token{kind, text.substr(0, length), offset};
    };
    if (text[0] == rules.line_comment[0] && text.starts_with(rules.line_comment)) {
        return token(Token::Kind::Comment, line_length(text, rules.has_preprocessor));
    }
    if (rules.has_block_comments && text.starts_with("/*")) {
        return token(Token::Kind::Comment, through(text, "*/", 2));
    }
    if (rules.has_preprocessor && text[0] == '#') {
        return directive_token(text, offset);
    }
    if (text[0] == '"' || text[0] == '\'') {
        return token(Token::Kind::Literal, literal_length(text, rules));
    }
    const size_t length = word_length(text, rules);
    if (length == 0) {
        return token(Token::Kind::Symbol, first_code_point(text).size);
    }
    const std::string_view word = text.substr(0, length);
    const bool raw = word == "R" || word == "u8R" || word == "uR" || word == "UR" || word == "LR";
    if (rules.has_raw_strings && raw && text.substr(length).starts_with('"')) {
        const std::string close = ")" + std::string(between(text.substr(0, 24), "\"", "(")) + '"';
        return token(Token::Kind::Literal, through(text, close, length));
    }
    return token(Token::Kind::Word, length);
}

} // namespace

std::vector<Token> tokenize(std::string_view source, const LexicalRules& rules) {
    std::vector<Token> tokens;
    tokens.reserve(std::min<size_t>(source.size() / 2, 2048));
    for (size_t at = 0; at < source.size();) {
        if (const char c = source[at];
            c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\v') {
            ++at;
        } else {
            tokens.push_back(next_token(source.substr(at), at, rules));
            at = tokens.back().end();
        }
    }
    return tokens;
}

std::vector<Token> code_tokens(std::string_view source, const LexicalRules& rules) {
    std::vector<Token> tokens = tokenize(source, rules);
    std::erase_if(tokens, [](const Token& token) {
        return token.kind == Token::Kind::Comment || token.kind == Token::Kind::Directive;
    });
    return tokens;
}

size_t closing_bracket(const std::vector<Token>& tokens, size_t open) {
    const std::string_view opener = tokens[open].text;
    constexpr std::string_view openers = "([<{";
    constexpr std::string_view closers = ")]>}";
    const std::string_view closer = closers.substr(openers.find(opener), 1);
    int depth = 0;
    for (size_t i = open; i < tokens.size(); ++i) {
        if (tokens[i] == opener) {
            ++depth;
        } else if (tokens[i] == closer && --depth == 0) {
            return i;
        }
    }
    return tokens.size() - 1;
}

std::string spell_tokens(const std::vector<Token>& tokens, size_t first, size_t stop) {
    std::string text;
    for (size_t i = first; i < stop; ++i) {
        if (i > first && tokens[i - 1].end() < tokens[i].offset) {
            text += ' ';
        }
        text += tokens[i].text;
    }
    return text;
}

void blank(std::string& source, size_t begin, size_t end) {
    std::replace_if(
        source.data() + begin, source.data() + end, [](char c) { return c != '\n'; }, ' ');
}

} // namespace judge
