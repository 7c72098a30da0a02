#include "jobs/crash_location.h"

#include "run/program_runner.h"

namespace judge {
namespace {

bool can_add_sanitizers(const Job& job, const JudgeOptions& options) {
    return !options.build.sanitize && job.language->traits.has_sanitizers;
}

/// Throws std::runtime_error if sanitizers do not work here.
std::optional<Failure> crash_under_sanitizers(const Job& job, const Case& test,
                                              JudgeOptions options) {
    options.build.sanitize = true;
    const Limits limits = limits_for(job, options);
    const std::shared_ptr<const Program> program =
        job.language->build(job.source, job.problem->signature, options.build);
    const Execution execution =
        ProgramRunner(program, limits)
            .run({test.input}, job.problem->signature.answer_type(test.input))
            .execution;
    return execution.end == Execution::End::Crashed ? program->explain_crash(execution)
                                                    : std::nullopt;
}

} // namespace

void locate_crash(const Job& job, const Case& test, const JudgeOptions& options, Failure& crash) {
    if (!can_add_sanitizers(job, options) || crash.kind == Failure::Kind::Exited) {
        return;
    }
    try {
        const std::optional<Failure> found = crash_under_sanitizers(job, test, options);
        if (!found) {
            return;
        }
        crash.location = found->location;
        crash.callers = found->callers;
        if (found->kind != crash.kind) {
            crash.message += "\nRun again under sanitizers: " + found->message;
        }
    } catch (const std::runtime_error&) {
        crash.message +=
            "\nThe line could not be found, since sanitizers do not work here. See `judge doctor`.";
    }
}

void look_behind_wrong_answer(const Job& job, const Case& test, const JudgeOptions& options,
                              Failure& wrong) {
    const bool is_wrong =
        wrong.kind == Failure::Kind::WrongAnswer || wrong.kind == Failure::Kind::WrongNodes;
    if (!can_add_sanitizers(job, options) || !is_wrong || !wrong.advice_on_problem.empty()) {
        return;
    }
    try {
        if (const std::optional<Failure> found = crash_under_sanitizers(job, test, options)) {
            wrong.message += "\n\nRun again under sanitizers: " + found->message;
            wrong.location = found->location;
            wrong.callers = found->callers;
        }
    } catch (const std::runtime_error&) {
        return; // the verdict stands without them, and `judge doctor` says what is missing
    }
}

} // namespace judge
