#pragma once

// What pages with nodes or a hidden API write in ways of their own, and not as JSON.

#include "model/signature.h"

#include <optional>
#include <string>

namespace judge {

/// The encoded answer to `input`, for such an output. Nothing for any other.
std::optional<std::string>
read_output_of_driver(const std::string& text, const Signature& signature, std::string_view input);

/// Pages leave the quotes off the characters that nodes hold.
std::string with_quoted_nodes(const std::string& text, const Type& type);

} // namespace judge
