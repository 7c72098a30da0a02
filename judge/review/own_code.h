#pragma once

#include "lang/language.h"

#include <set>
#include <string>

namespace judge {

/// A source file as plain text.
struct CodeFile {
    fs::path name;
    const Language* language;
    std::string text;

    std::vector<Token> tokens() const { return code_tokens(text, language->traits.lexical_rules); }
};

/// Blanks what is in a solution's files for another purpose than the problem: their own `main` and
/// tests, the methods of other problems, and whatever only those call. Every line keeps its number.
std::vector<CodeFile> without_other_work(std::vector<CodeFile> files,
                                         const std::set<std::string>& own_methods,
                                         const std::set<std::string>& other_methods);

/// Whether the two differ in no more than their comments, includes and layout.
bool is_same_code(const CodeFile& a, const CodeFile& b);

} // namespace judge
