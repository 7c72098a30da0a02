#pragma once

#include "base/moment.h"
#include "model/problem.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

struct AssignedProblem : ProblemCases {
    /// What passing every case earns.
    double points = 0;
    /// Names that a solution must not call or import, such as "sort" or "Arrays.sort".
    std::vector<std::string> forbidden{};
};

struct LatePolicy {
    /// Of what the work earned, for each day that has begun.
    double percent_per_day = 0;
    /// Later work earns nothing.
    std::optional<int64_t> max_days{};
    int64_t grace_minutes = 0;

    bool can_deduct() const { return percent_per_day > 0 || max_days; }
    double grace_days() const { return static_cast<double>(grace_minutes) / (24 * 60); }
    /// For how long after the due time work still earns points. 0 if lateness costs nothing, since
    /// that sets no other deadline.
    double days_open() const;
};

/// What a class is graded on.
struct Assignment {
    fs::path path;
    std::string title;
    std::vector<AssignedProblem> problems{}; ///< at least one, and no two with one slug
    std::optional<Moment> due{};
    std::optional<LatePolicy> late{};
    /// Once no more work can come in, feedback shows the hidden cases too.
    bool reveals_hidden = false;
    /// The user named a problem file, and not an assignment.
    bool is_bare_problem = false;

    double points() const;
    /// Among the problems.
    std::optional<size_t> position_of(std::string_view slug) const;
    bool has_several_problems() const { return problems.size() > 1; }
};

/// The sum over its cases.
double points_of(const CaseList& cases);

/// Worth what its cases are, and without any policy.
Assignment assignment_of(const ProblemCases& bare_problem);

} // namespace judge
