#pragma once

#include <string>
#include <string_view>

namespace judge {

/// A statement as LeetCode wrote it until about 2020, with its examples in today's notation:
/// `[1,2]` for `1->2`, and a level order for a drawn tree. Every line keeps its number.
std::string with_modern_examples(std::string_view statement);

/// The JetBrains plug-in cuts the statement in its comments after 80 characters, even within a
/// word. This joins those lines again in a file of that plug-in. Every other line keeps its number.
std::string with_wrapped_lines_joined(const std::string& solution);

} // namespace judge
