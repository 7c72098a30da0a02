#pragma once

#include "cli/command_line.h"

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// How the scripts of `judge completions` call the judge: with this, their shell's name, and the
/// words after `judge`, up to the one that is being typed.
constexpr std::string_view completion_request = "--complete";

/// A line that says `words`, `files` or `folders`. After `words` comes a line for each, as that
/// shell wants it.
std::string complete_command_line(std::string_view shell, std::vector<std::string> words,
                                  const std::vector<std::unique_ptr<Subcommand>>& commands);

} // namespace judge
