#pragma once

#include "model/driver/driver.h"
#include "model/json.h"

#include <string>
#include <vector>

namespace judge {

/// Reads the "driver" of a signature whose other keys are read. An API's files are looked for in
/// `folder`. Throws TextError.
void read_driver(Json json, const fs::path& folder, Signature& signature);

/// Indented JSON that `read_driver` reads back. The signature must have a driver.
std::string driver_to_json(const Signature& signature);

/// The APIs that come with the judge. Each language's runtime has a class for each.
const std::vector<Api>& ready_apis();

} // namespace judge
