#pragma once

#include "model/class_result.h"

#include <string>

namespace judge {

/// For a projector: names and ranks, and nothing of grades or of hidden cases.
std::string leaderboard_page(const ClassResult& graded);

} // namespace judge
