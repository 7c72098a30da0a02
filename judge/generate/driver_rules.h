#pragma once

#include "model/signature.h"

#include <string>
#include <vector>

namespace judge {

/// The constraints that a problem's driver and its types of nodes need of every input.
std::vector<std::string> driver_constraints(const Signature& signature);

} // namespace judge
