#pragma once

#include "check/answer_checker.h"

#include <map>
#include <string>

namespace judge {

/// By their paths within a folder.
using FileContents = std::map<fs::path, std::string>;

enum class HiddenCases { LeaveOut, Keep };

/// SLUG.json, and in SLUG/ all that it takes to judge with it. The keys for the reference and the
/// statement, the files of the generator and the validator, and the file's comments are left out.
FileContents copy_problem(const Problem& problem, const AnswerChecker& checker, HiddenCases hidden);

} // namespace judge
