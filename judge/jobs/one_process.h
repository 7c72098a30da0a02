#pragma once

// Cases that share a process, as on LeetCode, so that static data carries over between them.

#include "jobs/job.h"
#include "run/program_runner.h"

#include <deque>
#include <functional>

namespace judge {

/// Runs a job's cases in order, in one process until one of them ends it.
class OneProcess {
public:
    OneProcess(const Job& job, ProgramRunner& runner) : job_(job), runner_(runner) {}

    RunResult run_next();

    /// If the case that just ran fails only after others, returns those others. Returns none if it
    /// fails alone too. `is_wrong` judges an answer to that case.
    std::vector<const Case*>
    cases_to_blame(const std::function<bool(const std::string&)>& is_wrong);

private:
    std::vector<RunResult> run(const std::vector<size_t>& positions);

    const Job& job_;
    ProgramRunner& runner_;
    std::deque<RunResult> waiting_;
    size_t first_in_process_ = 0;
    size_t next_ = 0;
};

/// Given that a case fails after all of `earlier`, searches briefly for a smaller subset after
/// which it still fails. The order is kept.
std::vector<size_t>
fewest_enough(std::vector<size_t> earlier,
              const std::function<bool(const std::vector<size_t>&)>& fails_after);

/// The explanation for a case that fails only after the `earlier` ones.
std::string explain_carry_over(const std::vector<const Case*>& earlier, const Signature& signature);

} // namespace judge
