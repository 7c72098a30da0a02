#pragma once

#include "cli/command_line.h"

namespace judge {

/// judge(1), in roff, from the same words as each command's help.
std::string man_page(const std::vector<std::unique_ptr<Subcommand>>& commands);

} // namespace judge
