#include "grading/score/problem_grade.h"

#include <algorithm>

namespace judge {
namespace {

CaseResult as_result_of(const Case& test, CaseResult stored) {
    stored.name = test.name;
    stored.points = test.points;
    stored.hidden = test.hidden;
    stored.hint = is_failure(stored.verdict) ? test.hint : "";
    return stored;
}

} // namespace

ProblemGrade unjudged_grade(const Submission& submission, const ProblemCases& exercise) {
    ProblemGrade grade{.title = exercise.problem->title,
                       .submission_flags = submission.flags,
                       .is_left_out = submission.is_left_out};
    SolutionResult& result = grade.result;
    result.problem = exercise.problem->slug;
    result.cases.reserve(exercise.cases.size());
    for (const auto& test : exercise.cases) {
        result.cases.push_back(as_result_of(*test, {}));
    }
    if (submission.chosen) {
        result.solution = submission.chosen->name.string();
        result.language = submission.language->traits.id;
        grade.language_name = submission.language->traits.name;
    } else {
        result.assess(Failure{Failure::Kind::NoSource, submission.refusal});
    }
    return grade;
}

void add_record(const StudentRecord& record, const ProblemCases& exercise, const ResultKeys& keys,
                ProblemGrade& grade) {
    SolutionResult& result = grade.result;
    grade.cpu_ms = 0;
    for (size_t i = 0; i < exercise.cases.size(); ++i) {
        const auto stored = record.cases.find(keys.case_keys()[i]);
        result.cases[i] = as_result_of(
            *exercise.cases[i], stored != record.cases.end() ? stored->second : CaseResult{});
        grade.cpu_ms += result.cases[i].counted_cpu_ms();
    }
    grade.helper_files = record.helper_files;
    grade.machine = record.machine;
    result.notes = record.notes;
    if (record.failure) {
        result.assess(*record.failure);
    } else if (std::ranges::count(result.cases, Verdict::Skip, &CaseResult::verdict) > 0) {
        result.assess(Failure{Failure::Kind::JudgeFailed, "Not every case has been judged."});
    } else {
        result.conclude();
    }
}

} // namespace judge
