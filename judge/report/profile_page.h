#pragma once

#include "model/results.h"

#include <string>

namespace judge {

/// The markup for a report's profiles: each source as a heat map, and their growth.
std::string profile_sections(const Report& report, const std::string& folder);

} // namespace judge
