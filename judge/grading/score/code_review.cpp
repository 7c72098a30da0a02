#include "grading/score/code_review.h"

#include "base/parallel.h"
#include "grading/score/student_code.h"
#include "review/hard_coding.h"

namespace judge {

void review_code(const Collection& collection, size_t problem, std::vector<StudentResult>& students,
                 int jobs) {
    const AssignedProblem& assigned = collection.assignment().problems[problem];
    HardCodingSearch hard_coding(assigned, students.size());
    parallel_for(students.size(), jobs, [&](size_t student) {
        ProblemGrade& grade = students[student].problems[problem];
        if (grade.has_source()) {
            const std::vector<CodeFile> code =
                code_for_problem(files_of(collection.job(student, problem), grade.helper_files),
                                 collection.assignment(), problem);
            grade.forbidden = forbidden_use_in(code, assigned);
            hard_coding.read(student, code, grade.result.cases);
        }
    });
    const std::vector<std::string> signs = hard_coding.signs();
    for (size_t student = 0; student < students.size(); ++student) {
        students[student].problems[problem].sign_of_hard_coding = signs[student];
    }
}

} // namespace judge
