#pragma once

#include "cli/command_line.h"
#include "cli/serve_request.h"

#include <memory>
#include <vector>

namespace judge {

std::unique_ptr<Subcommand> run_command();
std::unique_ptr<Subcommand> stress_command();
std::unique_ptr<Subcommand> compare_command();
std::unique_ptr<Subcommand> profile_command();
std::unique_ptr<Subcommand> debug_command();
std::unique_ptr<Subcommand> check_command();
std::unique_ptr<Subcommand> record_command();
std::unique_ptr<Subcommand> new_command();
std::unique_ptr<Subcommand> import_command();
std::unique_ptr<Subcommand> list_command();
std::unique_ptr<Subcommand> handout_command();
std::unique_ptr<Subcommand> serve_command(Serve serve);
std::unique_ptr<Subcommand> grade_command();
std::unique_ptr<Subcommand> doctor_command();
std::unique_ptr<Subcommand> completions_command();
std::unique_ptr<Subcommand> help_command();

/// In the order of `judge --help`. Without `serve`, they can be described but not all be run.
inline std::vector<std::unique_ptr<Subcommand>> all_commands(Serve serve = {}) {
    std::vector<std::unique_ptr<Subcommand>> commands;
    for (const auto make : {run_command, stress_command, compare_command, profile_command,
                            debug_command, check_command, record_command, new_command,
                            import_command, list_command, handout_command}) {
        commands.push_back(make());
    }
    commands.push_back(serve_command(std::move(serve)));
    for (const auto make : {grade_command, doctor_command, completions_command, help_command}) {
        commands.push_back(make());
    }
    return commands;
}

} // namespace judge
