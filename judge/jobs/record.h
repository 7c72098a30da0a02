#pragma once

#include "jobs/job.h"
#include "model/results.h"

#include <string>
#include <vector>

namespace judge {

/// An expected value that `record` writes.
struct RecordedChange {
    std::string case_name;
    std::string before; ///< empty if it had no expected value
    std::string after;
    bool is_new_case;
    /// `after` is right besides `before`, and does not replace it.
    bool is_other_answer = false;
};

struct RecordOutcome {
    /// If this is a failure, nothing was written.
    SolutionResult result;
    std::vector<RecordedChange> changes{};
};

struct RecordRequest {
    CaseChoice choice;
    /// Also overwrite stored answers that differ.
    bool updates = false;
    /// Keep an answer that differs from the stored one as another right answer.
    bool adds_others = false;
    /// How many generated cases to add.
    size_t generate = 0;
    /// Whether the added cases are hidden.
    bool hides = false;
    ShowNotice show;
};

/// Writes the solution's answers into its problem file, all or none.
RecordOutcome record_answers(const Job& job, const RecordRequest& request,
                             const JudgeOptions& options);

/// Adds inputs that come with their answers, so that no solution is needed.
std::vector<RecordedChange> record_typed_answers(const fs::path& path, const RecordRequest& request,
                                                 const BuildOptions& options);

} // namespace judge
