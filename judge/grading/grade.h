#pragma once

#include "grading/cluster/slurm.h"
#include "grading/store/class_judging.h"
#include "model/class_result.h"

namespace judge {

struct GradeRequest {
    std::vector<fs::path> sources;
    fs::path out;
    fs::path gradebook; ///< may be empty
    std::string gradebook_column;
    /// Empty for those that `out` was last graded with, if any.
    fs::path adjustments;
    double leaderboard_budget_ms;
    std::optional<Layout> layout; ///< nothing to work it out
    bool may_replace_class;
    /// Set if Slurm is to do the judging.
    std::optional<SlurmRequest> slurm;
};

struct GradedClass {
    /// How the downloads and the adjustments were read.
    std::vector<std::string> notes_on_inputs;
    ClassResult result{};
    size_t judged_on_slurm = 0;
    size_t judged_here = 0; ///< the others' results were stored
    std::vector<std::string> remarks{};
};

/// Grades everyone and writes all the outputs, going on from whatever an earlier run stored.
GradedClass grade_class(const GradeRequest& request, const Assignment& assignment,
                        const JudgeOptions& options);

/// Judges a share of the class into the store, and publishes nothing. Returns how many submissions
/// it had to judge.
size_t judge_shard(const GradeRequest& request, const Shard& shard, const Assignment& assignment,
                   const JudgeOptions& options);

} // namespace judge
