#include "run/program_runner.h"

#include "base/text.h"
#include "run/execution_failure.h"
#include "run/protocol.h"

#include <cmath>

namespace judge {

ProgramRunner::ProgramRunner(std::shared_ptr<const Program> program, const Limits& limits,
                             const RunnerOptions& options)
    : program_(std::move(program)), limits_(limits),
      worker_(program_->launch(limits, options.layout),
              {std::llround(options.stop_factor * static_cast<double>(limits.time_ms)),
               limits.memory_mb},
              options.spares) {}

RunResult ProgramRunner::result_of(Execution execution, const Type& answer_type) const {
    std::optional<Failure> failure = failure_of(execution, *program_, answer_type, limits_);
    return {std::move(execution), std::move(failure)};
}

RunResult ProgramRunner::result_of(Execution execution, const DrivenCall& call,
                                   const Given& given) const {
    RunResult result = result_of(std::move(execution), call.reply_type());
    if (result.failure) {
        return result;
    }
    std::optional<DrivenCall::Answered> answered = call.read_reply(given, result.execution.answer);
    if (!answered) {
        result.failure = damaged_answer();
        return result;
    }
    result.failure = std::move(answered->failure);
    result.execution.answer = std::move(answered->answer);
    result.execution.remark = std::move(answered->remark);
    return result;
}

RunResult ProgramRunner::run(const std::vector<std::string_view>& input, const Type& answer_type,
                             const CallPlan& plan) {
    const std::optional<DrivenCall>& driven = program_->driven;
    if (!driven) {
        return result_of(worker_.run(input, plan), answer_type);
    }
    const std::string whole = join({input.begin(), input.end()}, "");
    const Given given = driven->given(whole);
    return result_of(worker_.run({given.runtime_input()}, plan), *driven, given);
}

std::vector<RunResult> ProgramRunner::run_series(std::span<const std::string_view> inputs,
                                                 const Signature& signature, const CallPlan& plan) {
    std::vector<RunResult> results;
    const std::optional<DrivenCall>& driven = program_->driven;
    if (!driven) {
        for (Execution& execution : worker_.run_series(inputs, plan)) {
            results.push_back(
                result_of(std::move(execution), signature.answer_type(inputs[results.size()])));
        }
        return results;
    }
    std::vector<Given> given;
    std::vector<std::string> sent;
    for (const std::string_view input : inputs) {
        sent.push_back(given.emplace_back(driven->given(input)).runtime_input());
    }
    const std::vector<std::string_view> views(sent.begin(), sent.end());
    for (Execution& execution : worker_.run_series(views, plan)) {
        results.push_back(result_of(std::move(execution), *driven, given[results.size()]));
    }
    return results;
}

} // namespace judge
