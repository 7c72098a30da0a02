#pragma once

// For GitHub Actions, whose runner reads "workflow commands" in all that a step prints.

#include "base/files.h"
#include "model/results.h"

#include <string>

namespace judge {

/// Other ways to write two signs in some format; by default, in text and Markdown.
struct SignEscapes {
    std::string_view colon = R"(\:)";
    std::string_view bracket = R"(\[)";
};

/// A command for each file that needs attention, and then the totals. GitHub wants paths from the
/// top of the checkout, `workspace`; if that is empty, they stay as they are.
std::string github_annotations(const Report& report, const fs::path& workspace);

/// Markdown for the job's summary, within GitHub's limit on size.
std::string github_summary(const Report& report);

/// The text with a backslash in whatever the runner would take for a command.
std::string without_workflow_commands(std::string_view text, const SignEscapes& escapes = {});

} // namespace judge
