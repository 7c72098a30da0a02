#pragma once

#include "base/fd.h"
#include "sandbox/process.h"
#include "server/tasks/messages.h"

namespace judge::server {

/// A subprocess that performs one task. It is killed when this object ends, or the server does.
class TaskProcess {
public:
    /// Throws JudgeError.
    explicit TaskProcess(const TaskOrder& order);

    /// Becomes readable when there is something for `take_reply` to do.
    int descriptor() const { return output_.read.get(); }

    void lower_priority() const { process_.lower_priority(); }

    /// Nothing until it has ended. Never waits.
    std::optional<TaskReply> take_reply();

private:
    Pipe output_;
    Process process_;
    std::string received_;
};

} // namespace judge::server
