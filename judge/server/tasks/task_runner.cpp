#include "server/tasks/task_runner.h"

#include "server/tasks/grade_reply.h"

namespace judge::server {
namespace {

constexpr double slowing_period_ms = 250;

} // namespace

void TaskRunner::cancel(Task task) {
    processes_.erase(task);
    queue_.remove(task);
}

void TaskRunner::pass_on_replies() {
    std::vector<std::pair<Task, TaskReply>> ended;
    for (auto& [task, process] : processes_) {
        if (std::optional<TaskReply> reply = process.take_reply()) {
            ended.emplace_back(task, std::move(*reply));
        }
    }
    for (auto& [task, reply] : ended) {
        finish(task, std::move(reply));
    }
}

void TaskRunner::follow_queue(double now_ms) {
    const TaskQueue::Changes changes = queue_.advance(now_ms);
    for (const Task task : changes.to_stop) {
        processes_.erase(task);
    }
    for (const Task task : changes.to_start) {
        start(task);
    }
    if (now_ms >= slowed_down_at_ms_ + slowing_period_ms) {
        slowed_down_at_ms_ = now_ms;
        for (const Task task : queue_.long_tasks(now_ms)) {
            processes_.at(task).lower_priority();
        }
    }
}

std::vector<int> TaskRunner::descriptors() const {
    std::vector<int> all;
    all.reserve(processes_.size());
    for (const auto& [task, process] : processes_) {
        all.push_back(process.descriptor());
    }
    return all;
}

void TaskRunner::start(Task task) {
    try {
        processes_.try_emplace(task, make_order_(task));
    } catch (const std::exception& error) {
        finish(task, reply_with_judge_error(error.what()));
    }
}

void TaskRunner::finish(Task task, TaskReply reply) {
    cancel(task);
    take_reply_(task, std::move(reply));
}

} // namespace judge::server
