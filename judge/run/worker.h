#pragma once

#include "lang/program.h"
#include "run/spare_workers.h"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace judge {

/// Runs one program on one input after another, each from fresh state, and stops a case that goes
/// past `limits`. To stop one it kills the whole worker; the next case starts another.
/// Keep it on the thread that first uses it.
class Worker {
public:
    /// With `spares`, it may get its process from an earlier solution and leave it to a later one.
    Worker(Launch launch, const Limits& limits, SpareWorkers* spares = nullptr);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// Lets it start up while the caller does something else. `run` does this if need be.
    void start();

    /// `input` is encoded, in pieces. Throws JudgeError if the worker itself fails.
    Execution run(const std::vector<std::string_view>& input, const CallPlan& plan = {});

    /// Runs the first of `inputs`, and more in the same process: up to a failure, or to the end of
    /// `plan.measure_ms`. What they print goes with the last. A case that may have run out of
    /// memory or of output only through the others is left for another series.
    std::vector<Execution> run_series(std::span<const std::string_view> inputs, CallPlan plan);

private:
    std::vector<Execution> run_afresh(const std::vector<std::string_view>& input,
                                      const CallPlan& plan, size_t cases);
    std::vector<Execution> run_once(const std::vector<std::string_view>& input,
                                    const CallPlan& plan, size_t cases);

    Launch launch_;
    Limits limits_;
    SpareWorkers* spares_;
    StartedWorker started_;
};

} // namespace judge
