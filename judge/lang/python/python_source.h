#pragma once

#include "lang/outline.h"
#include "lang/staging.h"

#include <string>
#include <string_view>

namespace judge {

constexpr LexicalRules python_rules{.line_comment = "#",
                                    .has_block_comments = false,
                                    .has_triple_quotes = true,
                                    .lines_end_statements = true};

/// Found by indentation. Types come from annotations, or else from a docstring in LeetCode's form.
Outline python_outline(std::string_view source);

/// The solution and the local modules that it imports.
Staging stage_with_modules(const Source& source, const std::string& text);

} // namespace judge
