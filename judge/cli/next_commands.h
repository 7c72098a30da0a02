#pragma once

// The commands that a report suggests, with the options that the user gave.

#include "cli/shared_options.h"
#include "model/results.h"

namespace judge {

/// The command that repeats the first failure of `result`. Empty if it has none.
///
/// `stress_words` repeat a whole run of `stress`, but for its seed and its sizes; or one of
/// `check --stress`, but for the solution too.
std::string command_to_rerun(const SolutionResult& result, const ProblemOptions& problem,
                             const JudgeOptions& judging,
                             const std::vector<std::string>& stress_words);

/// The command that sets the slowest variant of a comparison beside the fastest, on the case that
/// was timed last.
std::string command_to_profile(const Report& report, const ProblemOptions& problem,
                               const JudgeOptions& judging);

} // namespace judge
