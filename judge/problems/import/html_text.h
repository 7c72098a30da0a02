#pragma once

#include "problems/import/pasted_text.h"

namespace judge {

/// Whether any line starts with a tag, perhaps in a comment.
bool is_html(std::string_view text);

/// The lines as a reader would see them: if the text is HTML, without tags and entities. A line
/// that a tag breaks in two gives two with one number, and `10<sup>5</sup>` gives `10^5`.
std::vector<Line> visible_lines(std::string_view text);

} // namespace judge
