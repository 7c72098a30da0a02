#pragma once

#include "base/files.h"
#include "model/json.h"
#include "model/signature.h"

#include <string>

namespace judge {

/// Reads LeetCode's `metaData`, as an object or as a string that holds one. The files that it
/// names are in `folder`. Throws TextError.
Signature read_signature(Json json, const fs::path& folder = {});

/// Indented JSON that `read_signature` reads back.
std::string signature_to_json(const Signature& signature);

} // namespace judge
