#include "grading/store/result_store.h"

#include "base/hash.h"

namespace judge {

ResultStore::ResultStore(fs::path folder, const Assignment& assignment, const JudgeOptions& options)
    : folder_(std::move(folder)), assignment_(assignment) {
    for (const AssignedProblem& assigned : assignment.problems) {
        keys_.emplace_back(assigned, options);
    }
}

/// A folder for a bare problem has no slugs in its names.
fs::path ResultStore::file_for(const std::string& name, size_t problem) const {
    const std::string& slug = assignment_.problems[problem].problem->slug;
    return folder_ / (name + (assignment_.is_bare_problem ? "" : "-" + slug) + ".json");
}

/// Several attempts from the server may be judged to find the best, so each has its own.
fs::path ResultStore::file_of(const Student& student, size_t problem,
                              const Submission& submission) const {
    Hasher name;
    name.add("student", student.key);
    if (const std::optional<Attempt>& attempt = submission.hand_in->attempt) {
        name.add("attempt", std::to_string(attempt->number));
    }
    return file_for(name.hex(), problem);
}

StudentRecord ResultStore::load_file(const fs::path& file) const {
    {
        const std::lock_guard lock(mutex_);
        if (const auto kept = kept_whole_.find(file); kept != kept_whole_.end()) {
            return kept->second;
        }
    }
    return load_record(file);
}

StudentRecord ResultStore::load(const Student& student, size_t problem,
                                const Submission& submission) const {
    const ResultKeys& current = keys(problem);
    StudentRecord record = load_file(file_of(student, problem, submission));
    if (record.build_key != current.build_key(*submission.language, submission.digest) ||
        !current.trusts_toolchain_of(record, *submission.language)) {
        return {};
    }
    return record;
}

void ResultStore::save(const Student& student, size_t problem, const Submission& submission,
                       const StudentRecord& record) {
    const fs::path file = file_of(student, problem, submission);
    const bool is_exact = save_record(file, record);
    const std::lock_guard lock(mutex_);
    if (is_exact) {
        kept_whole_.erase(file);
    } else {
        kept_whole_[file] = record;
    }
}

} // namespace judge
