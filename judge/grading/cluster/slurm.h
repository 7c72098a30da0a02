#pragma once

#include "jobs/job.h"

#include <string>
#include <vector>

namespace judge {

struct SlurmRequest {
    size_t shards;
    /// What a task gives the judge, before its own `--shard`.
    std::vector<std::string> arguments;
    ShowNotice show;
};

/// Has Slurm judge `submissions` into the store in `out`, in a task for each shard, and waits. A
/// task that ends early is submitted again. Returns how many the tasks that finished had to judge.
/// Throws JudgeError if Slurm refuses, or if a task keeps failing.
size_t judge_on_slurm(const SlurmRequest& request, const fs::path& out, size_t submissions,
                      const JudgeOptions& options);

} // namespace judge
