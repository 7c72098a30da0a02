#pragma once

#include "check/answer_checker.h"

#include <optional>
#include <string>

namespace judge {

/// How reading the problem's checker would tell a student the answers, or how to find them. Nothing
/// if no sign of that is found.
std::optional<std::string> leak_in_checker(const Problem& problem, const AnswerChecker& checker);

} // namespace judge
