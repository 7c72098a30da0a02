#pragma once

#include "jobs/job.h"
#include "model/assignment.h"

#include <string>
#include <vector>

namespace judge::server {

/// What is being served.
class Exercise {
public:
    /// Throws InputError or JudgeError unless students' work on it could be judged.
    Exercise(Assignment its_assignment, JudgeOptions its_options);

    /// Those that are installed, and that the problem's API is written in.
    const std::vector<const Language*>& languages_for(size_t problem) const {
        return languages_[problem];
    }
    const std::string& rules_key_of(size_t problem) const { return rules_keys_[problem]; }
    const std::string& slug_of(size_t problem) const {
        return assignment.problems[problem].problem->slug;
    }
    size_t problem_count() const { return assignment.problems.size(); }

    const Assignment assignment;
    const JudgeOptions options;
    /// For the teacher.
    std::vector<std::string> warnings;

private:
    std::vector<const Language*> find_installed_languages();
    void try_references();

    std::vector<std::vector<const Language*>> languages_;
    std::vector<std::string> rules_keys_;
};

} // namespace judge::server
