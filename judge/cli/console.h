#pragma once

#include "report/github_report.h"
#include "report/table.h"

#include <functional>
#include <string>
#include <string_view>

namespace judge {

/// What standard output can show.
Terminal output_terminal();

/// The lines that fit on its screen, above a notice and the cursor. Any number if it is no
/// terminal.
size_t output_lines();

/// In GitHub Actions, the text with nothing that the runner would obey. Elsewhere as it is.
std::string inert_in_workflow(const std::string& text, const SignEscapes& escapes = {});

/// To standard output. Throws JudgeError if it cannot be written.
void print(std::string_view text);

/// A line to standard error, made inert: "judge: warning: ...".
void print_notice(std::string_view label, std::string_view message);

/// The same for "judge: error: ...".
void print_error(std::string_view message);

/// Replaces the progress line on standard error, if that is a terminal. Other output clears it.
void show_progress(const std::string& line);

/// What `command` returns. If it throws, prints the error and returns the code for that kind.
int exit_code_of(const std::function<int()>& command);

} // namespace judge
