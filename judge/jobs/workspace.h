#pragma once

// From what the user typed to jobs: which files, which problem for each, which cases.

#include "jobs/job.h"
#include "model/assignment.h"
#include "model/results.h"
#include "problems/finding.h"
#include "problems/repository/repository.h"

#include <map>
#include <string>
#include <vector>

namespace judge {

struct WorkspaceOptions {
    std::string problem{}; ///< a slug or a file; empty to work it out for each solution
    /// Nothing to choose no cases, and so accept a problem with none, or with ones that lack
    /// answers.
    std::optional<CaseChoice> cases = CaseChoice{};
    /// For `stress`: the choice may be of no case, and stored ones that lack answers are left out.
    bool needs_no_case = false;
    /// For the problem's generator, validator and reference.
    BuildOptions build{};
    ShowNotice show = [](std::string_view, const std::string&) {};
    BeforeReading before_reading = [](const fs::path&) {};
};

struct FoundSolutions {
    std::vector<Job> jobs; ///< at least one
    /// A result for each file that has no job, with its `omission`.
    std::vector<SolutionResult> omitted;

    /// Marks the guesses among the results of the jobs, and appends the other results.
    void complete(Report& report) const;
};

/// Finds solutions and their problems, and loads each problem once. Throws InputError.
class Workspace {
public:
    explicit Workspace(WorkspaceOptions options)
        : options_(std::move(options)), finder_(options_.before_reading) {}

    /// Each file, and the solutions in each folder; with `recursive`, below it too. What is wrong
    /// with one file is thrown only if no other can be judged.
    FoundSolutions find_solutions(const std::vector<fs::path>& paths, bool recursive);

    /// The same for a command that needs them all, but for those that judge.json says to skip.
    std::vector<Job> jobs_for(const std::vector<fs::path>& paths, bool recursive);

    /// The problem that the options name, looked for from `start`.
    const ProblemCases& named_problem(const fs::path& start);

    /// The same, where that may be an assignment too.
    Assignment named_assignment(const fs::path& start);

    /// False too if they name nothing that can be read.
    bool names_assignment(const fs::path& start);

private:
    void add_file(const fs::path& file, bool is_optional, FoundSolutions& found);
    Job job_for(const fs::path& file);
    /// Null outside of any.
    const Repository* repository_of(const fs::path& file);
    /// `text` is the file's, if that has been read already.
    const ProblemCases& load(const fs::path& path, std::optional<DecodedText> text = {});
    void tell_of_guesses(const std::vector<Job>& jobs) const;

    WorkspaceOptions options_;
    ProblemFinder finder_;
    std::map<fs::path, ProblemCases> loaded_;
    std::map<fs::path, std::optional<Repository>> repositories_; ///< by root
};

} // namespace judge
