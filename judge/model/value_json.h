#pragma once

#include "model/json.h"
#include "model/value.h"

#include <string>

namespace judge {

/// Appends the encoding of `json`. Throws TextError where it is not of that type.
void encode_value(const Type& type, Json json, std::string& bytes);

/// Compact JSON, cut to `limit` characters. Costs no more than what it shows.
std::string to_json(Value value, size_t limit = SIZE_MAX);

} // namespace judge
