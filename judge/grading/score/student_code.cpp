#include "grading/score/student_code.h"

#include "review/forbidden_names.h"

namespace judge {

std::vector<CodeFile> files_of(const std::optional<Job>& job,
                               const std::vector<std::string>& helper_files) {
    if (!job) {
        return {};
    }
    const Language* const language = job->language;
    const Source& source = job->source;
    std::vector<CodeFile> files{{source.path, language, language->text_of(source.bytes)}};
    for (const std::string& name : helper_files) {
        files.push_back({name, language, language->text_of(source.read_nearby(name).value_or(""))});
    }
    return files;
}

std::vector<CodeFile> code_for_problem(std::vector<CodeFile> files, const Assignment& assignment,
                                       size_t problem) {
    std::set<std::string> own_methods;
    std::set<std::string> other_methods;
    for (size_t i = 0; i < assignment.problems.size(); ++i) {
        const Signature solution = solution_signature(assignment.problems[i].problem->signature);
        for (const Method* method : solution.members()) {
            (i == problem ? own_methods : other_methods).insert(method->name);
        }
    }
    return without_other_work(std::move(files), own_methods, other_methods);
}

std::optional<ForbiddenUse> forbidden_use_in(const std::vector<CodeFile>& code,
                                             const AssignedProblem& assigned) {
    if (assigned.forbidden.empty()) {
        return std::nullopt;
    }
    return find_forbidden_use(code, assigned.forbidden,
                              code[0].language->starter(assigned.problem->signature));
}

std::optional<ForbiddenUse> forbidden_use_in(const Job& job,
                                             const std::vector<std::string>& helper_files,
                                             const Assignment& assignment, size_t problem) {
    return forbidden_use_in(code_for_problem(files_of(job, helper_files), assignment, problem),
                            assignment.problems[problem]);
}

} // namespace judge
