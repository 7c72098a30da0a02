#pragma once

#include "lang/outline.h"

#include <string_view>

namespace judge {

/// The outline of a language that puts bodies in braces and types before names, as C++ and Java do.
Outline outline_by_braces(std::string_view source, const LexicalRules& rules);

/// Whether the first line of `text` is the head of a class whose `{` is on that line or the next.
bool opens_class_with_brace(std::string_view text);

} // namespace judge
