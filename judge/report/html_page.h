#pragma once

#include "report/table.h"

#include <string>
#include <string_view>

namespace judge {

/// A self-contained page, light or dark as the reader prefers. `title` is text; the rest is markup.
std::string html_page(std::string_view title, std::string_view body, std::string_view script = "");

/// `text`, escaped, within an element.
std::string html_element(std::string_view tag, std::string_view text,
                         std::string_view css_class = "");

/// A table that scrolls sideways by itself on a narrow screen. In the class "prose" it wraps
/// instead.
std::string html_table(const Table& table, std::string_view css_class = "");

} // namespace judge
