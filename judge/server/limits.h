#pragma once

// What the server refuses. docs/serving.md states each of these.

#include "base/files.h"

#include <cstddef>

namespace judge::server {

constexpr size_t max_code_bytes = 64 * kib;
constexpr size_t max_input_bytes = 16 * kib;
constexpr size_t max_cases_in_input = 20;
constexpr size_t max_name_characters = 60;
constexpr size_t max_members = 1000;

/// Runs, submissions and profiles that are waiting or being judged.
constexpr size_t max_tasks = 500;
constexpr size_t max_tasks_of_student = 4;

struct Rate {
    double at_once;
    double per_second;
};

constexpr Rate task_rate{10, 0.5};
constexpr Rate request_rate{100, 20};
/// For tries at a code or a link from one address, which a whole room may share.
constexpr Rate entry_rate{500, 10};

} // namespace judge::server
