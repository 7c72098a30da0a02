#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Any bytes as literal text in XML or HTML, also within a quoted attribute.
std::string escape_markup(std::string_view text);

/// Any bytes as literal text on one line of Markdown, also within a table.
std::string escape_markdown(std::string_view text);

/// Any bytes as a fenced block of Markdown.
std::string markdown_block(std::string_view text);

} // namespace judge
