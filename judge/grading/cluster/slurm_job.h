#pragma once

#include "base/files.h"
#include "base/interrupt.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// An array of tasks in Slurm's queue. What is left of it is cancelled when this object ends.
class SlurmJob {
public:
    /// Throws MissingTool unless Slurm's commands are here.
    static void require_slurm();

    /// Each task runs `script` with `arguments`, in `folder`, and writes its output there as
    /// TASK.log. Throws JudgeError with Slurm's reason.
    SlurmJob(const std::vector<size_t>& tasks, const fs::path& folder, const fs::path& script,
             const std::vector<std::string>& arguments);
    SlurmJob(const SlurmJob&) = delete;
    SlurmJob& operator=(const SlurmJob&) = delete;
    ~SlurmJob();

    const std::string& id() const { return id_; }

    struct Queue {
        size_t waiting = 0;
        size_t running = 0;
        /// Slurm's word for why the first one waits, such as "Resources".
        std::string reason{};

        bool is_empty() const { return waiting + running == 0; }
    };

    /// Nothing if Slurm does not answer just now.
    std::optional<Queue> ask_queue();

private:
    DeferInterrupts defer_;
    std::string name_;
    std::string id_;
    bool has_ended_ = false;
};

} // namespace judge
