#pragma once

#include "lang/outline.h"
#include "lang/staging.h"

#include <string>
#include <vector>

namespace judge {

constexpr LexicalRules java_rules{.has_triple_quotes = true};

/// A solution and the classes near it that it might use, all moved to the unnamed package and
/// given LeetCode's imports. The solution's `main` and its tests are blanked; methods without a
/// class get one. Every line keeps its number.
Staging stage_java(const Source& source, std::string text, const Outline& outline,
                   const Target& target, std::vector<std::string>& notes);

/// Without its `package` line, and with the imports that every solution gets.
std::string with_implicit_imports(std::string text);

} // namespace judge
