#include "lang/brace_functions.h"

#include <algorithm>

namespace judge {
namespace {

bool is_word(const Token& token) {
    return token.kind == Token::Kind::Word;
}

/// Whether it is a word such as `noexcept`, whose parentheses are no parameter list.
bool takes_specifier_arguments(const Token& token) {
    return is_one_of(token, {"noexcept", "throw", "decltype", "alignas", "requires",
                             "__attribute__", "explicit"});
}

/// From just after a function's parameters to its `{`: over `const`, `throws X`, `-> Type` and a
/// constructor's initialisers.
std::optional<size_t> body_after_parameters(const std::vector<Token>& tokens, size_t at,
                                            size_t stop) {
    bool takes_any_type = false;
    bool in_initialisers = false;
    for (; at < stop; ++at) {
        const Token& token = tokens[at];
        const bool opens_value = in_initialisers && !is_one_of(tokens[at - 1], {")", "}", "."});
        if (token == "{" && !opens_value) {
            return at;
        }
        takes_any_type |= spells(tokens, at, "->") || is_one_of(token, {"throws", "requires"});
        in_initialisers |= is_lone_colon(tokens, at);
        if (is_one_of(token, {";", "=", ")", "}"})) {
            break;
        }
        if (takes_any_type || in_initialisers || takes_specifier_arguments(tokens[at - 1])) {
            at = is_one_of(token, {"(", "{", "["}) ? closing_bracket(tokens, at) : at;
        } else if (!takes_specifier_arguments(token) &&
                   !is_one_of(token, {"const", "volatile", "&", "override", "final", "mutable",
                                      "constexpr", "consteval", "static", "try"})) {
            break;
        }
    }
    return std::nullopt;
}

std::string name_assigned_at(const std::vector<Token>& tokens, size_t first) {
    const bool is_assigned = first >= 2 && tokens[first - 1] == "=" && is_word(tokens[first - 2]);
    return is_assigned ? std::string(tokens[first - 2].text) : "lambda";
}

} // namespace

bool is_one_of(const Token& token, std::initializer_list<std::string_view> texts) {
    return std::ranges::any_of(texts, [&](std::string_view text) { return token == text; });
}

bool spells(const std::vector<Token>& tokens, size_t at, std::string_view symbols) {
    for (size_t i = 0; i < symbols.size(); ++i) {
        if (at + i >= tokens.size() || tokens[at + i] != symbols.substr(i, 1) ||
            tokens[at + i].offset != tokens[at].offset + i) {
            return false;
        }
    }
    return true;
}

bool is_lone_colon(const std::vector<Token>& tokens, size_t at) {
    return at < tokens.size() && tokens[at] == ":" && !spells(tokens, at, "::") &&
           (at == 0 || !spells(tokens, at - 1, "::"));
}

std::optional<FunctionHead> function_head_at(const std::vector<Token>& tokens, size_t first,
                                             size_t stop) {
    for (size_t at = first; at + 1 < stop && !is_one_of(tokens[at], {";", "=", "{", "}"}); ++at) {
        if (tokens[at] == "template" && tokens[at + 1] == "<") {
            at = closing_bracket(tokens, at + 1);
            continue;
        }
        if (tokens[at] == "(" || tokens[at] == "[") {
            at = closing_bracket(tokens, at);
            continue;
        }
        size_t open = at + 1;
        if (tokens[at] == "operator") { // its first symbol may itself be `(`
            open = at + 2;
            while (open < stop && tokens[open] != "(") {
                ++open;
            }
        }
        const bool is_record = at > first && tokens[at - 1] == "record";
        if (open >= stop || tokens[open] != "(" || !is_word(tokens[at]) || is_record ||
            takes_specifier_arguments(tokens[at])) {
            continue;
        }
        if (const auto body =
                body_after_parameters(tokens, closing_bracket(tokens, open) + 1, stop)) {
            const size_t name_at = at > first && tokens[at - 1] == "~" ? at - 1 : at;
            return FunctionHead{spell_tokens(tokens, name_at, open), name_at, *body};
        }
    }
    return std::nullopt;
}

std::optional<FunctionHead> cpp_lambda_at(const std::vector<Token>& tokens, size_t at) {
    if (at == 0 || tokens[at] != "[" || spells(tokens, at, "[[")) {
        return std::nullopt;
    }
    // After a value or a type, `[` starts an index, a size or a structured binding.
    const Token& before = tokens[at - 1];
    if (before != "return" &&
        (before.kind != Token::Kind::Symbol || is_one_of(before, {")", "]", "[", ">", "*", "&"}))) {
        return std::nullopt;
    }
    size_t next = closing_bracket(tokens, at) + 1;
    for (const std::string_view optional_list : {"<", "("}) {
        if (next < tokens.size() && tokens[next] == optional_list) {
            next = closing_bracket(tokens, next) + 1;
        }
    }
    const auto body = body_after_parameters(tokens, next, tokens.size());
    return body ? std::optional(FunctionHead{name_assigned_at(tokens, at), at, *body})
                : std::nullopt;
}

std::optional<FunctionHead> java_lambda_at(const std::vector<Token>& tokens, size_t at) {
    if (at == 0 || !spells(tokens, at, "->") || at + 2 >= tokens.size() || tokens[at + 2] != "{") {
        return std::nullopt;
    }
    size_t parameters = at - 1;
    while (tokens[at - 1] == ")" && parameters > 0 && tokens[parameters] != "(") {
        --parameters;
    }
    return FunctionHead{name_assigned_at(tokens, parameters), at, at + 2};
}

std::optional<size_t> end_of_java_value_lambda(const std::vector<Token>& tokens, size_t at) {
    if (!spells(tokens, at, "->")) {
        return std::nullopt;
    }
    bool has_operator = false;
    size_t end = at + 2;
    for (; end < tokens.size() && !is_one_of(tokens[end], {",", ";", ")", "}"}); ++end) {
        const auto spells_any = [&](std::initializer_list<std::string_view> symbols) {
            return std::ranges::any_of(symbols, [&](auto one) { return spells(tokens, end, one); });
        };
        if (spells_any({"=", "++", "--", "->", "{", ".<", "<<=", ">>=", ">>>="}) &&
            !spells_any({"=="})) {
            return std::nullopt;
        }
        if (tokens[end] == "new" || (is_lone_colon(tokens, end) && !has_operator)) {
            return std::nullopt;
        }
        has_operator |=
            tokens[end].kind == Token::Kind::Symbol && !is_one_of(tokens[end], {".", "(", "["});
        if (spells_any({"==", "!=", "<=", ">="})) {
            ++end;
        } else if (is_one_of(tokens[end], {"(", "["})) {
            end = closing_bracket(tokens, end);
        }
    }
    const bool is_value =
        end > at + 2 && end < tokens.size() && (has_operator || tokens[end - 1] != ")");
    return is_value ? std::optional(end) : std::nullopt;
}

std::optional<size_t> class_body_at(const std::vector<Token>& tokens, size_t at) {
    const bool is_record = tokens[at] == "record" && at + 2 < tokens.size() &&
                           is_word(tokens[at + 1]) && is_one_of(tokens[at + 2], {"(", "<"});
    const bool has_keyword =
        is_one_of(tokens[at], {"class", "struct", "union", "namespace", "interface", "enum"}) &&
        (at == 0 || !is_one_of(tokens[at - 1], {".", "<", ","}));
    const bool is_linkage =
        tokens[at] == "extern" && at + 2 < tokens.size() && tokens[at + 2] == "{";
    if (!is_record && !has_keyword && !is_linkage) {
        return std::nullopt;
    }
    for (size_t i = at + 1; i < tokens.size() && !is_one_of(tokens[i], {";", "=", ")", "."}); ++i) {
        if (tokens[i] == "{") {
            return i;
        }
        if (tokens[i] == "(" && !is_record && !takes_specifier_arguments(tokens[i - 1])) {
            break;
        }
        i = is_one_of(tokens[i], {"(", "<"}) ? closing_bracket(tokens, i) : i;
    }
    return std::nullopt;
}

} // namespace judge
