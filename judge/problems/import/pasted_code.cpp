#include "problems/import/pasted_code.h"

#include "base/text.h"
#include "lang/registry.h"

#include <algorithm>

namespace judge {
namespace {

/// Each try outlines the rest of the text, so a page that only looks like code must not get many.
constexpr size_t max_tries = 20;

PastedCode read_code(const Language& language, std::string_view text, size_t lines_before) {
    std::string clean = language.text_of(std::string(text.substr(0, max_source_bytes)));
    Outline outline = language.outline(clean);
    return {&language, lines_before, std::move(clean), std::move(outline)};
}

bool has_method(const PastedCode& code) {
    return std::ranges::any_of(code.outline.classes,
                               [](const ClassOutline& one) { return !one.methods.empty(); });
}

/// A class with fields alone is one that the statement or a comment describes.
bool starts_with_class_of_methods(const PastedCode& code) {
    const auto is_method = [](const FunctionOutline& one) { return !one.is_constructor; };
    const auto& classes = code.outline.classes;
    const auto is_first_or_within_it = [&](const ClassOutline& one) {
        return one.begin < classes[0].end && std::ranges::any_of(one.methods, is_method);
    };
    return std::ranges::any_of(classes, is_first_or_within_it);
}

/// The length of the comment or the docstring that `text` starts with, up to its last line. Else 0.
size_t leading_comment_length(std::string_view text) {
    const std::string_view line = trim(first_line(text));
    const std::string_view closing = line.starts_with("/*") ? "*/" : R"(""")";
    if (!line.starts_with("/*") && !line.starts_with(closing)) {
        return 0;
    }
    const size_t end = text.substr(0, 16 * kib).find(closing, text.find(line) + 2);
    return end == std::string_view::npos ? 0 : end;
}

bool starts_with_function(const PastedCode& code) {
    const std::vector<FunctionOutline>& functions = code.outline.functions;
    return !functions.empty() && line_at(code.text, functions[0].begin) == 1;
}

/// As `int f(int x) {` or `def f(x):` does.
bool may_open_function(std::string_view text) {
    const std::string_view line = trim(first_line(text));
    const std::string_view type_and_name = trim(before(line, "("));
    return line.starts_with("def ") || (contains(type_and_name, " ") && contains(line, ") {") &&
                                        is_word_char(line[0]) && !line.starts_with("else "));
}

template <class Opens, class Accepts>
std::optional<PastedCode> scan(std::string_view text, Opens opens, Accepts accepts) {
    size_t tries = 0;
    for (size_t line = 0; !text.empty() && tries < max_tries; text = after(text, "\n"), ++line) {
        if (const size_t comment = leading_comment_length(text); comment > 0) {
            line += line_at(text, comment) - 1;
            text.remove_prefix(comment);
            continue;
        }
        for (const Language* language : languages()) {
            if (!opens(*language, text)) {
                continue;
            }
            ++tries;
            if (PastedCode code = read_code(*language, text, line); accepts(code)) {
                return code;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view PastedCode::text_of(const FunctionOutline& function) const {
    return std::string_view(text).substr(function.begin, function.end - function.begin);
}

std::vector<Token> PastedCode::tokens_of(const FunctionOutline& function) const {
    return code_tokens(text_of(function), language->traits.lexical_rules);
}

std::optional<PastedCode> find_code(const PastedText& pasted) {
    const Language* const named = language_of_solution(pasted.name);
    if (named != nullptr) {
        if (PastedCode code = read_code(*named, pasted.text, 0);
            has_method(code) || (code.outline.classes.empty() && !code.outline.functions.empty())) {
            return code;
        }
    }
    const auto opens_class = [](const Language& language, std::string_view text) {
        return language.opens_class(text);
    };
    if (auto code = scan(pasted.text, opens_class, starts_with_class_of_methods)) {
        return code;
    }
    const auto opens_function = [&](const Language& language, std::string_view text) {
        return (named == nullptr || named == &language) && may_open_function(text);
    };
    return scan(pasted.text, opens_function, starts_with_function);
}

} // namespace judge
