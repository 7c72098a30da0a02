#pragma once

// What a shard tells whoever waits for it: a small file among the judge's records.

#include "base/clock.h"
#include "grading/store/class_judging.h"

#include <mutex>
#include <optional>

namespace judge {

struct ShardStatus {
    size_t done = 0; ///< submissions, stored or judged
    size_t total = 0;
    /// Once it has finished: how many it had to judge.
    std::optional<size_t> judged{};
};

/// The folder for the status files, and for the logs of Slurm's tasks.
fs::path shards_folder(const fs::path& out);

/// Empty if it has not started.
ShardStatus read_shard_status(const fs::path& out, const Shard& shard);

class ShardStatusWriter {
public:
    ShardStatusWriter(const fs::path& out, const Shard& shard);

    /// Writes at most once a second. Safe from any thread.
    void count_done(size_t done, size_t total);
    void finish(size_t judged);

private:
    fs::path file_;
    std::mutex mutex_;
    ShardStatus status_;
    std::optional<Stopwatch> since_writing_;
};

} // namespace judge
