#pragma once

// Telling the braces of a function from those of a class or a value, in C++ and Java.

#include "lang/lexer.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// The start of a function's definition, by the indexes of its tokens.
struct FunctionHead {
    std::string name;
    size_t name_at;
    size_t body; ///< its `{`
};

/// The function that the declaration at `first` defines, if it does. It ends before `stop`.
std::optional<FunctionHead> function_head_at(const std::vector<Token>& tokens, size_t first,
                                             size_t stop);

/// The lambda with a body in braces that starts at `at`: at C++'s `[`, or at Java's `->`. It takes
/// the name of the variable that it is assigned to, or else is called "lambda".
std::optional<FunctionHead> cpp_lambda_at(const std::vector<Token>& tokens, size_t at);
std::optional<FunctionHead> java_lambda_at(const std::vector<Token>& tokens, size_t at);

/// For a Java lambda without braces at `->`, the index after its body, if that surely gives a
/// value. A call or an assignment may stand for a statement instead, which only the compiler can
/// tell.
std::optional<size_t> end_of_java_value_lambda(const std::vector<Token>& tokens, size_t at);

/// The `{` of the class or namespace whose keyword is at `at`, if one is defined there.
std::optional<size_t> class_body_at(const std::vector<Token>& tokens, size_t at);

/// Whether the symbols from `at` on spell `symbols` with nothing between them, as `->` does.
bool spells(const std::vector<Token>& tokens, size_t at, std::string_view symbols);

/// A `:` that is no part of `::`.
bool is_lone_colon(const std::vector<Token>& tokens, size_t at);

bool is_one_of(const Token& token, std::initializer_list<std::string_view> texts);

} // namespace judge
