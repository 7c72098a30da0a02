#pragma once

#include "model/signature.h"

#include <string>
#include <vector>

namespace judge {

/// A sentence for each thing that the function's driver does, for the user to check. None without
/// a driver.
std::vector<std::string> describe_driver(const Function& function);

} // namespace judge
