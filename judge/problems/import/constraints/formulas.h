#pragma once

#include <optional>
#include <string>

namespace judge {

/// A page's comparison as a line of the constraint language, evenly spaced. Nothing if it is not
/// one. Its names are not looked up.
std::optional<std::string> as_formula(std::string_view text);

} // namespace judge
