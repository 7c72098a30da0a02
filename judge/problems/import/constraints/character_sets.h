#pragma once

#include <optional>
#include <string>

namespace judge {

/// "lowercase English letters and '?'" as `'a-z?'`. Nothing if the phrase says any more than which
/// characters there are.
std::optional<std::string> read_character_set(std::string_view phrase);

} // namespace judge
