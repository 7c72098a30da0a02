#pragma once

#include "jobs/job.h"

#include <functional>
#include <optional>
#include <string>

namespace judge {

/// The most that one student may submit on one problem, whatever the teacher allows.
constexpr int64_t max_attempts = 200;

/// The command line of `judge serve`.
struct ServeRequest {
    std::string assignment{}; ///< a file or a slug
    std::string out{};
    std::string host = "127.0.0.1";
    int port = 8080;
    std::string url{};    ///< may be empty
    std::string roster{}; ///< may be empty
    /// Nothing to keep the folder's, and 0 for none.
    std::optional<int64_t> attempt_limit{};
    bool starts_closed = false;
    bool renews_teacher_link = false;
    bool allows_weak_sandbox = false;
    JudgeOptions judging{};
};

/// Does the serving. That is in a program of its own, so that the other commands do not have to
/// load its libraries.
using Serve = std::function<void(const ServeRequest&)>;

} // namespace judge
