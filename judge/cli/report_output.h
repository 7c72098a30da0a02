#pragma once

#include "cli/shared_options.h"
#include "model/results.h"

#include <string>
#include <vector>

namespace judge {

/// How to print a report.
struct ReportOptions {
    std::string format = "text";
    bool show_hidden = false;
    /// Cut a text report so that its verdict stays on the screen.
    bool fits_screen = false;

    /// `--format`, with any that the command prints itself, and `--show-hidden`.
    void declare(OptionList& options, const std::vector<std::string>& own_formats = {});
};

/// Prints the report, and returns its exit code. The other arguments go into the commands that it
/// suggests: see next_commands.h.
int print_report(Report report, const ReportOptions& output, const ProblemOptions& problem,
                 const JudgeOptions& judging, const std::vector<std::string>& stress_words = {});

} // namespace judge
