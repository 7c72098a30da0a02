#pragma once

// From types as source code spells them to those of a problem.

#include "lang/outline.h"

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// The name that a problem file has for the type. The result may name no valid type. `source` is
/// searched for aliases.
std::string type_name_for(std::string_view spelling, std::string_view source);

/// A note if the solution declares a number in a type that cannot hold all of the problem's.
/// `wanted` is the signature as that language spells it.
std::optional<std::string> note_on_narrow_type(std::string_view source, const Outline& outline,
                                               const Signature& signature,
                                               const std::string& wanted);

} // namespace judge
