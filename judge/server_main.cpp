// The program that `judge serve` turns into, and that it starts again for each task.

#include "cli/commands.h"
#include "cli/program.h"
#include "server/serve.h"
#include "server/tasks/perform.h"

namespace judge {
namespace {

int run_server_program(int argc, char** argv) {
    if (argc == 2 && argv[1] == server::perform_task_argument) {
        server::perform_ordered_task();
        return 0;
    }
    std::vector<std::unique_ptr<Subcommand>> commands;
    commands.push_back(serve_command(server::serve));
    Subcommand* const command = parse_command_line(argc, argv, commands);
    return command != nullptr ? command->run() : 0;
}

} // namespace
} // namespace judge

int main(int argc, char** argv) {
    return judge::run_program([&] { return judge::run_server_program(argc, argv); });
}
