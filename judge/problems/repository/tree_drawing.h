#pragma once

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// "[1,2,3]" for a binary tree drawn in rows of numbers, with a row of `/` and `\` between each
/// two. Nothing if the drawing could be read in another way.
std::optional<std::string> level_order_of_drawing(const std::vector<std::string>& rows);

} // namespace judge
