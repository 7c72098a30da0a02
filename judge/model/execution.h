#pragma once

#include "base/files.h"
#include "model/failure.h"

#include <cstdint>
#include <string>

namespace judge {

constexpr size_t max_answer_bytes = 256 * mib;
constexpr size_t max_printed_bytes = 64 * mib;
constexpr size_t kept_printed_bytes = 4 * kib;
constexpr int64_t max_threads = 256;

inline Failure answer_too_large() {
    return Failure::of_cause(Failure::Kind::AnswerTooLarge,
                             "The answer is larger than " + std::to_string(max_answer_bytes / mib) +
                                 " MiB.");
}

/// How to call a solution on one input.
struct CallPlan {
    enum class Mode {
        Once,
        /// Untimed for `warm_up_ms`, then timed for `measure_ms`, then once more for the answer.
        Batch,
        /// Once, counting allocations and looking for a change in static data.
        Probe,
        /// Once on each of several inputs, in one process, so that static data carries over.
        Series,
    };

    Mode mode = Mode::Once;
    double warm_up_ms = 0;
    /// A series is stopped at the first answer after this.
    double measure_ms = 0;
    /// Stops a case earlier than the time limit would.
    int64_t stop_at_ms = INT64_MAX;
    /// The runtime may send profile records. No verdict depends on such a run, so a worker that
    /// outlives a crash is kept.
    bool is_for_profile = false;
};

/// What a runtime measured. A figure that it cannot take is -1.
struct Measurement {
    int64_t wall_ns = 0; ///< of all the timed calls together
    int64_t calls = 0;
    int64_t cpu_ns = 0; ///< of the last call, over all threads
    /// The solution's work before a call is its set-up: static initialisers, which run once, and a
    /// constructor for each call. A design class's constructor is one of its calls instead.
    int64_t initialiser_ns = 0;
    int64_t constructor_ns = 0; ///< for all the timed calls together
    int64_t setup_cpu_ns = 0;   ///< of the initialisers and the last constructor
    int64_t allocations = -1;
    int64_t allocated_bytes = -1;
    int64_t keeps_state = -1; ///< 1 if the call changed the solution's static data
    int64_t on_one_core = -1; ///< 1 if the solution had no use for a second processor
    /// The time of the first call in a batch that found its memory ready, with no page fault. If
    /// later calls are faster still, the processor has learned the input.
    int64_t early_call_ns = -1;
    int64_t memory_kb = -1; ///< only from a runtime whose process outlives the case

    static double in_ms(int64_t ns) { return static_cast<double>(ns) / 1e6; }
    double ms_per_call() const { return in_ms(wall_ns) / static_cast<double>(calls); }
    double ms_per_constructor() const { return in_ms(constructor_ns) / static_cast<double>(calls); }
};

/// The raw facts of one run of one case, before anything is judged.
struct Execution {
    enum class End {
        Answered,
        Refused, ///< an answer that is not of the type, or a call of an API; see `reported`
        Crashed, ///< see `reported` or, without that, `wait_status`
        OutOfMemory,
        OutOfTime,
        Stalled, ///< it waited too long without using the processor
        PrintedTooMuch,
        AnswerTooLarge,
    };

    End end = End::Crashed;
    std::string answer{}; ///< untrusted
    /// What the runtime, or the judge watching it, said went wrong. Files have their staged names.
    std::optional<Failure> reported{};
    int wait_status = 0;
    Measurement measurement{};
    double wall_ms = 0; ///< of the whole run
    double cpu_ms = 0;  ///< of the whole run
    int64_t memory_kb = 0;
    std::string out{}; ///< the start of standard output
    std::string err{}; ///< the start of standard error
    std::string err_tail{};
    size_t printed_bytes = 0;
    std::string profile_records{}; ///< untrusted
    /// What a driver saw on the way to the answer, to be shown if that is wrong.
    std::string remark{};
};

} // namespace judge
