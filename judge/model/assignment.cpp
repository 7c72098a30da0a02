#include "model/assignment.h"

#include <algorithm>
#include <cmath>

namespace judge {

double LatePolicy::days_open() const {
    double days = max_days ? static_cast<double>(*max_days) : 0;
    if (percent_per_day > 0) {
        const double days_with_points = std::min(std::ceil(100 / percent_per_day) - 1, 3650.0);
        days = max_days ? std::min(days, days_with_points) : days_with_points;
    }
    return days + grace_days();
}

double Assignment::points() const {
    double total = 0;
    for (const AssignedProblem& assigned : problems) {
        total += assigned.points;
    }
    return total;
}

std::optional<size_t> Assignment::position_of(std::string_view slug) const {
    for (size_t i = 0; i < problems.size(); ++i) {
        if (problems[i].problem->slug == slug) {
            return i;
        }
    }
    return std::nullopt;
}

double points_of(const CaseList& cases) {
    double total = 0;
    for (const auto& test : cases) {
        total += test->points;
    }
    return total;
}

Assignment assignment_of(const ProblemCases& bare_problem) {
    return {.path = bare_problem.problem->path,
            .title = bare_problem.problem->title,
            .problems = {{bare_problem, points_of(bare_problem.cases)}},
            .is_bare_problem = true};
}

} // namespace judge
