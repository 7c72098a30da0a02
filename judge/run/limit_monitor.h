#pragma once

#include "base/clock.h"
#include "lang/program.h"

namespace judge {

/// The CPU time at which a case is stopped. The verdict's limit is on the solution's own work, so
/// this leaves room for loading it and for moving its input and its answer.
double cpu_cutoff_ms(const Launch& launch, const Limits& limits, size_t bytes_moved);

/// Watches the process of one case from outside, from the moment that it is made.
class LimitMonitor {
public:
    /// How often `check` wants to be called.
    static constexpr int period_ms = 10;

    LimitMonitor(pid_t pid, const Launch& launch, const Limits& limits, const CallPlan& plan,
                 size_t input_bytes);

    double elapsed_ms() const { return clock_.ms(); }

    /// Adds what the process has used to `execution`, unless it was looked at just now. False if
    /// it must be stopped; `execution.end` says why.
    bool check(Execution& execution);

    /// Within a series: starts the time limit again.
    void begin_next_case(Execution& execution);
    /// What the process had used when the current case began.
    double earlier_cases_cpu_ms() const { return earlier_cases_cpu_ms_; }

    bool is_past_cutoff(const Execution& execution) const;

private:
    double cutoff_ms(const Execution& execution) const;
    Usage current_usage() const;

    pid_t pid_;
    const Launch& launch_;
    Limits limits_;
    size_t input_bytes_;
    double batch_allowance_ms_ = 0;
    double earlier_cases_cpu_ms_ = 0;
    Stopwatch clock_;
    double last_check_ms_ = 0;
    double last_progress_ms_ = 0;
    double idle_ms_ = 0;
    double watched_ms_ = 0;
};

} // namespace judge
