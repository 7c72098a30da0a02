#pragma once

// What several commands take.

#include "cli/command_line.h"
#include "jobs/workspace.h"

#include <string>

namespace judge {

/// Which problem, and which of its cases.
struct ProblemOptions {
    std::string name;
    CaseChoice cases;

    /// `-p` and `--case`
    void declare(OptionList& options);
    /// `--input`, `--expect`, `--size` and `--seed`
    void declare_inputs(OptionList& options);

    WorkspaceOptions for_workspace(const BuildOptions& build) const;
};

/// How a command judges unless told otherwise: on every processor, showing its progress.
JudgeOptions default_judge_options();

/// The limits, `--compiler`, `--sanitize` and `--jobs`.
void declare_judging(OptionList& options, JudgeOptions& judging);

void declare_limits(OptionList& options, JudgeOptions& judging);

void declare_compiler(OptionList& options, BuildOptions& build);

void declare_margin(OptionList& options, double& percent);

struct BudgetOption {
    double seconds = 10;

    /// `purpose` is what the time is for.
    void declare(OptionList& options, const std::string& purpose);
    /// Adds `--budget` to a command that repeats this run, if it was raised.
    void repeat_in(std::vector<std::string>& words) const;
    double ms() const { return 1000 * seconds; }
};

struct GivenText {
    std::string name; ///< for messages
    std::string text;
};

/// The text of a file, or of standard input for "-". At a terminal it asks the user to paste
/// `what`.
GivenText read_given_text(const std::string& path, std::string_view what, size_t limit);

void warn_of_weak_sandbox();

/// For a `command` that runs students' code. Throws JudgeError, or only warns if `allows_weak`.
void require_strong_sandbox(const std::string& command, bool allows_weak);

} // namespace judge
