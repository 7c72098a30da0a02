#pragma once

#include "model/class_result.h"

#include <string>

namespace judge {

/// Code with its lines numbered. A long line wraps beside its number, and a long file is cut.
std::string html_listing(const Listing& listing, size_t max_lines);

} // namespace judge
