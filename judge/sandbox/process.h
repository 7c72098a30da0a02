#pragma once

#include "base/interrupt.h"
#include "sandbox/policy.h"

#include <optional>
#include <string>
#include <sys/types.h>
#include <vector>

namespace judge {

struct Command {
    std::vector<std::string> argv; ///< the first is the program's full path
    /// All that a confined program sees. An unconfined one gets these on top of the judge's own,
    /// where a name without a value takes that variable away.
    std::vector<std::string> env{};
    fs::path folder = "/";
    /// Without one the program is not confined: only for tools that read no solution.
    std::optional<Policy> policy{};

    bool operator==(const Command&) const = default;
};

/// A running program, in a process group that is killed when this object ends.
///
/// The program also dies with the thread that started it, so keep the object on that thread.
class Process {
public:
    /// Standard input is empty, and `descriptors` become descriptors 1, 2, 3 and so on.
    /// Throws JudgeError if the program could not be confined or started.
    Process(const Command& command, const std::vector<int>& descriptors);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(); }

    pid_t pid() const { return pid_; }

    /// Waits for the program to end, ends what it left running, and returns its wait status.
    /// Once it has ended, `wait` and `stop` only return that status again.
    int wait();

    /// Like `wait`, but kills the program first.
    int stop();

    /// Has it, and all that it has started, give way to other work for a processor. The kernel
    /// may take only part of that at a time, so call it again now and then.
    void lower_priority() const;

private:
    void kill_group() const;

    DeferInterrupts defer_;
    pid_t pid_ = -1;
    /// Set once the process is reaped. From then on its id may be someone else's.
    std::optional<int> wait_status_;
};

/// Turns the judge into an unconfined program that keeps its terminal. Throws JudgeError if it
/// cannot.
[[noreturn]] void replace_process_with(const Command& command);

/// "exited with status 1", or "was killed by signal 9"
std::string describe_ending(int wait_status);

/// Whether it was ended by SIGKILL, which a solution may not send. Unless the judge sent it, it
/// came from the kernel, for want of memory or at a limit on CPU time, or from a person.
bool was_killed(int wait_status);

/// What a live process has used so far.
struct Usage {
    double cpu_ms = 0;
    int64_t memory_kb = 0;
    int64_t threads = 0;
    bool runnable = false; ///< running, or kept waiting by a busy machine
};

std::optional<Usage> usage_of(pid_t pid);

} // namespace judge
