#pragma once

// The classes and functions of a file, found by brackets or by indentation. It is a guess that
// guides the build and words its errors; the compiler has the last word.

#include "lang/lexer.h"
#include "model/signature.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

struct ParameterOutline {
    std::string name; ///< empty if it has none
    std::string type; ///< as the source spells it; empty if it does not say
    /// The compiler works its type out from the argument, as for `auto&`.
    bool is_generic = false;
    bool has_default = false;
};

struct FunctionOutline {
    std::string name;
    std::string declaration; ///< from its first token to the closing parenthesis, on one line
    size_t begin;
    size_t end;
    bool has_body;
    bool is_constructor = false;
    std::vector<ParameterOutline> parameters{}; ///< without the object that it is called on
    std::string result_type{};
    bool is_private = false;     ///< by a label, a modifier, or a leading underscore
    bool is_said_public = false; ///< by a label or a modifier
};

struct ClassOutline {
    std::string name;
    std::string qualified_name; ///< joined with "::"
    size_t begin;               ///< with its modifiers
    size_t end;
    std::string base; ///< the first class that it extends; empty for none
    std::vector<FunctionOutline> methods{};
};

struct Outline {
    std::vector<ClassOutline> classes;
    std::vector<FunctionOutline> functions; ///< outside every class
    std::vector<ClassOutline> interfaces{}; ///< of Java, without their methods
    /// Where each `if __name__ == "__main__":`, `assert` or `print` at Python's top level begins
    /// and ends.
    std::vector<std::pair<size_t, size_t>> main_blocks{};

    /// Those of every class too.
    std::vector<const FunctionOutline*> all_functions() const;
    bool has_class(std::string_view name) const;
    /// The function of that name in the class `owner`; else the first anywhere; else null.
    const FunctionOutline* find_function(std::string_view owner, std::string_view name) const;
};

/// The tokens [first, stop) of one parameter, without its default value.
struct ParameterTokens {
    size_t first;
    size_t stop;
};

/// Splits the list whose `(` is at `open`.
std::vector<ParameterTokens> split_parameters(const std::vector<Token>& tokens, size_t open);

/// Where a solution keeps the method.
struct Target {
    std::string class_name; ///< qualified; empty for methods that stand outside any class
    std::vector<std::string> notes{};
    bool is_one_of_several = false; ///< which the first note says
};

Target find_target(const Outline& outline, const Signature& signature);

/// A function whose name is nearly `name`, as `Add` is nearly `add`. Else null.
const FunctionOutline* find_near_miss(const Outline& outline, const std::string& name);

/// Where a file has a `class Solution` for each of several problems, blanks those for the others.
/// With `last_one_counts`, as in a notebook, it blanks earlier tries too. Returns a note if it did.
std::optional<std::string> blank_namesakes(std::string& source, const Outline& outline,
                                           const Signature& signature, bool last_one_counts);

/// A message with both lines if the class `name`, or for "" any class, is defined twice.
std::optional<std::string> explain_duplicate_class(const Outline& outline, std::string_view source,
                                                   std::string_view name);

/// Shows the `wanted` declarations beside those that the file has.
std::string explain_signature(const Outline& outline, std::string_view source,
                              const Signature& signature, const std::string& wanted);

} // namespace judge
