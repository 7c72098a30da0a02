#pragma once

#include "model/grades.h"
#include "review/own_code.h"

#include <optional>
#include <vector>

namespace judge {

/// The first place where the files of one solution surely call or import one of the names, or else
/// the first where they may. What the solution itself defines under such a name is not forbidden,
/// and nor is what it imports as the starter does.
std::optional<ForbiddenUse> find_forbidden_use(const std::vector<CodeFile>& files,
                                               const std::vector<std::string>& forbidden,
                                               std::string_view starter);

} // namespace judge
