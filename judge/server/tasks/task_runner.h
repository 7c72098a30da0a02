#pragma once

#include "server/tasks/task_process.h"

#include <functional>
#include <map>

namespace judge::server {

/// Keeps a subprocess going for each task that the queue says should run. It never waits.
class TaskRunner {
public:
    /// Says what a task's subprocess is to do. It may throw.
    using MakeOrder = std::function<TaskOrder(Task)>;
    /// Gets the reply of a task that has ended, and has left the queue.
    using TakeReply = std::function<void(Task, TaskReply)>;

    TaskRunner(TaskQueue& queue, MakeOrder make_order, TakeReply take_reply)
        : queue_(queue), make_order_(std::move(make_order)), take_reply_(std::move(take_reply)) {}

    /// Takes the task out of the queue, and kills its subprocess if it has one.
    void cancel(Task task);
    void pass_on_replies();
    /// Starts, stops and slows down subprocesses as the queue decides.
    void follow_queue(double now_ms);
    /// One of these becomes readable when a reply is coming in.
    std::vector<int> descriptors() const;

private:
    void start(Task task);
    void finish(Task task, TaskReply reply);

    TaskQueue& queue_;
    MakeOrder make_order_;
    TakeReply take_reply_;
    std::map<Task, TaskProcess> processes_;
    double slowed_down_at_ms_ = 0;
};

} // namespace judge::server
