#pragma once

#include "run/channel.h"

#include <map>
#include <memory>
#include <mutex>
#include <thread>

namespace judge {

/// A worker's process.
struct StartedWorker {
    std::unique_ptr<Channel> channel{}; ///< null if there is none
    size_t cases_served = 0;
};

/// Keeps a worker from one solution for the next, since an interpreter takes longer to start than
/// to run many cases. A process dies with the thread that started it, so each thread has its own
/// spare. Use one of these for one set of threads only.
class SpareWorkers {
public:
    /// This thread's spare, if it was started by the same command.
    StartedWorker take(const Command& command);

    /// In place of this thread's spare.
    void keep(const Command& command, StartedWorker worker);

private:
    struct Spare {
        Command command;
        StartedWorker worker;
    };

    Spare& own_spare();

    std::mutex mutex_;
    std::map<std::thread::id, Spare> spares_;
};

} // namespace judge
