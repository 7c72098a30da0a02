#pragma once

// What the formats for people say about a run of `stress`.

#include "model/results.h"

#include <string>
#include <vector>

namespace judge {

/// "Passed the 2 examples and 41,250 generated inputs", "Accepted on 9 cases"
std::string describe_pass(const SolutionResult& result);

/// What was tried, and against what: once for each problem that was stressed.
std::vector<std::string> stress_sentences(const Report& report);

/// Why a failure is only SUSPECT, and what to do about it.
std::string explain_doubts(const CaseResult& test);

} // namespace judge
