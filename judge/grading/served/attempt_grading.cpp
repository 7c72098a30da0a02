#include "grading/served/attempt_grading.h"

#include "base/hash.h"
#include "base/text.h"
#include "grading/score/problem_grade.h"
#include "grading/score/scoring.h"
#include "grading/score/student_code.h"
#include "lang/registry.h"

namespace judge {

std::string rules_key(const AssignedProblem& assigned, const ResultKeys& keys) {
    Hasher hasher;
    for (const Language* language : languages()) {
        hasher.add(language->traits.id, keys.setting_key(*language));
    }
    for (size_t i = 0; i < assigned.cases.size(); ++i) {
        const Case& test = *assigned.cases[i];
        hasher.add(test.name, keys.case_keys()[i]).add(format_score(test.points), test.hint);
    }
    return hasher.add(format_score(assigned.points), join(assigned.forbidden, " ")).hex();
}

ProblemGrade grade_from_record(const Job& job, const Assignment& assignment, size_t problem,
                               const ResultKeys& keys, const StudentRecord& record) {
    const AssignedProblem& assigned = assignment.problems[problem];
    ProblemGrade grade = unjudged_grade(
        {.chosen = SubmittedFile{job.source.path, nullptr}, .language = job.language}, assigned);
    add_record(record, assigned, keys, grade);
    grade.forbidden = forbidden_use_in(job, {}, assignment, problem);
    grade.score = problem_score(assigned, std::nullopt, grade);
    return grade;
}

} // namespace judge
