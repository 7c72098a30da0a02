#pragma once

// What the server asks of a subprocess, and what comes back. Both sides are the same build of the
// same program, so this is no stable format.

#include "database/class_database.h"
#include "model/ranking.h"
#include "server/tasks/task_queue.h"

#include <string>
#include <vector>

namespace judge::server {

struct TaskSource {
    std::string file_name; ///< whose extension gives the language
    std::string code;
};

struct TaskOrder {
    Task::Kind kind = Task::Kind::Run;
    std::string problem{};
    /// One, unless it is a comparison.
    std::vector<TaskSource> sources{};
    /// For a run: the student's own, or nothing for the visible cases.
    std::string input{};
    /// For an attempt: where the cases that have been judged are kept until all have been.
    std::string record_file{};
    /// For a comparison.
    double budget_ms = 0;

    // The same for all tasks. Limits of 0 are the problem's own.
    std::string assignment{};
    std::string compiler{};
    int64_t time_ms = 0;
    int64_t memory_mb = 0;
};

struct TaskReply {
    /// If the judge failed, why. It is for the teacher's terminal.
    std::string error{};
    /// Of an attempt.
    AttemptResult result{};
    std::string for_teacher{};
    /// A report in JSON, or a profile's page.
    std::string for_student{};
    /// Of a comparison. Its variants have only their names, ranks and times.
    Ranking ranking{};
};

std::string encode(const TaskOrder& order);
std::string encode(const TaskReply& reply);
TaskOrder decode_order(const std::string& text);
TaskReply decode_reply(const std::string& text);

} // namespace judge::server
