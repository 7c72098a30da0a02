#pragma once

#include "run/worker.h"

#include <memory>
#include <optional>

namespace judge {

struct RunResult {
    Execution execution;
    /// Without one, `execution.answer` is well formed. Whether it is right is not decided here.
    std::optional<Failure> failure;
};

struct RunnerOptions {
    /// A case is stopped at this many times the time limit.
    double stop_factor = 1;
    unsigned layout = 0;
    SpareWorkers* spares = nullptr;
};

/// Runs a built solution or checker, and says how each run went. Keep it on one thread.
class ProgramRunner {
public:
    /// A case fails past `limits`.
    ProgramRunner(std::shared_ptr<const Program> program, const Limits& limits,
                  const RunnerOptions& options = {});

    /// Lets it start up while the caller does something else.
    void start() { worker_.start(); }

    /// `input` is encoded, in pieces. Throws JudgeError if the worker itself fails.
    RunResult run(const std::vector<std::string_view>& input, const Type& answer_type,
                  const CallPlan& plan = {});

    /// Some of the inputs in one process; see `Worker::run_series`.
    std::vector<RunResult> run_series(std::span<const std::string_view> inputs,
                                      const Signature& signature, const CallPlan& plan);

private:
    RunResult result_of(Execution execution, const Type& answer_type) const;
    RunResult result_of(Execution execution, const DrivenCall& call, const Given& given) const;

    std::shared_ptr<const Program> program_;
    Limits limits_;
    Worker worker_;
};

} // namespace judge
