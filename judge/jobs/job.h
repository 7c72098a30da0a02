#pragma once

#include "inputs/selection.h"
#include "lang/language.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace judge {

class SpareWorkers;

struct JudgeOptions {
    BuildOptions build{};
    std::optional<int64_t> time_ms{};
    std::optional<int64_t> memory_mb{};
    int jobs = 1;
    /// How far past the time limit a case may run before it is stopped. The verdict is the same.
    double overrun = 1;
    /// Keep enough of each answer to show it whole, within reason.
    bool long_answers = false;
    /// Run a job's cases in one process, so that static data carries over.
    bool one_process = false;
    /// Run the first wrong answer again under sanitizers, which takes another build.
    bool sanitizes_wrong_answer = false;
    /// Run the first crash, and the first time-out, again to find their lines. Each takes a build
    /// too.
    bool locates_crash = true;
    bool names_hot_lines = true;
    /// Set by `judge_in_parallel`.
    SpareWorkers* spare_workers = nullptr;
    /// Told what is being done, from any thread.
    std::function<void(const std::string&)> progress = [](const std::string&) {};
};

/// One solution to one problem.
struct Job {
    Source source;
    const Language* language;
    std::shared_ptr<const Problem> problem;
    /// Those that the user chose, for a command that runs a fixed list.
    CaseList cases{};
    /// It was found in a folder, so a missing interpreter skips it rather than failing the run.
    bool optional = false;
    /// What results call it, if not by its path.
    std::string label{};
    /// If no name settled which problem it is for, what that rests on.
    std::string guessed_because{};
};

/// The problem's limits or the user's, stretched for the language and for sanitizers.
Limits limits_for(const Problem& problem, const Language& language, const JudgeOptions& options);

inline Limits limits_for(const Job& job, const JudgeOptions& options) {
    return limits_for(*job.problem, *job.language, options);
}

/// Throws InputError unless they are variants of one problem.
void require_one_problem(const std::vector<Job>& jobs);

} // namespace judge
