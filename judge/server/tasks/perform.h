#pragma once

// The subprocess's side of a task.

#include <string_view>

namespace judge::server {

/// With this as its only argument, the server's program performs the order on descriptor 3, and
/// writes its reply to standard output.
constexpr std::string_view perform_task_argument = "--perform-task";

void perform_ordered_task();

} // namespace judge::server
