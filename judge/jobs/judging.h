#pragma once

// The one loop from a source file to the results of its cases: build, run, check.

#include "check/answer_checker.h"
#include "jobs/job.h"
#include "model/results.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// A command's side of the loop: it supplies the cases, says which answers are right, takes the
/// results, and decides when to stop.
class CaseSource {
public:
    virtual ~CaseSource() = default;

    /// Null to stop. The case must stay valid until its result has been taken.
    virtual const Case* next() = 0;

    /// Called only with a well-formed answer that came within the limits. A CompileError from here
    /// would count against the solution, so another program's must be thrown as a JudgeError.
    virtual Assessment check(AnswerChecker& checker, const Case& test, Value answer) {
        return checker.check(test, answer);
    }

    /// For the case that `next` last gave. `execution` has the raw facts, with the encoded answer.
    virtual void take(CaseResult result, Execution execution) = 0;
};

/// What the loop found of the solution as a whole.
struct LoopOutcome {
    /// It did not build, a tool is missing, or the judge failed. Some results may have been taken.
    std::optional<Failure> failure{};
    std::shared_ptr<const Program> program{}; ///< null if it was not built
    std::vector<std::string> notes{};
};

/// Builds the solution, and judges it on each case. The first crash and the first time-out are run
/// again to find their lines. With `options.one_process` the cases must be the job's own.
/// Throws only InputError: whatever else goes wrong becomes the failure.
LoopOutcome judge_cases(const Job& job, CaseSource& cases, const JudgeOptions& options);

/// As `parallel_for`, for tasks that each judge a solution. With the options that they are given,
/// one leaves its worker to the next.
void judge_in_parallel(size_t count, JudgeOptions options,
                       const std::function<void(size_t, const JudgeOptions&)>& task);

/// Adds to a result that has a failure its input, and any advice for the language.
void describe_failure(const Job& job, const Case& test, CaseResult& result);

/// A case's result before it has run.
CaseResult skipped_case(const Case& test);

/// A job's result before it has run, without cases.
SolutionResult empty_result(const Job& job);

} // namespace judge
