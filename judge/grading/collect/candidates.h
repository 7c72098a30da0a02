#pragma once

// Which problems of an assignment a student's file could be for.

#include "grading/collect/student.h"
#include "lang/language.h"
#include "model/assignment.h"

#include <optional>
#include <vector>

namespace judge {

/// A file that could be judged on one problem.
struct Candidate {
    /// The best first.
    enum class Fit { HasMethod, HasNearMiss, HasNeither, IsStarter };
    /// What its name, or a comment `judge: problem SLUG`, says. The best first.
    enum class Label { ThisProblem, None, OtherProblem };

    const SubmittedFile* file;
    const Language* language;
    Fit fit;
    Label label;
};

/// The name that a file had before the LMS made it unique.
fs::path first_name_of(const SubmittedFile& file);

bool is_header(const fs::path& name);

/// The language of a file, by its name or, for a .txt file, by its content. Null if it is no
/// source.
const Language* language_of_submitted(const SubmittedFile& file, const std::string& bytes);

/// Safe from any thread.
class CandidateFinder {
public:
    explicit CandidateFinder(const Assignment& assignment);

    /// For each problem: nothing if the file is no source, a helper, or another problem's.
    std::vector<std::optional<Candidate>> examine(const SubmittedFile& file,
                                                  const std::string& bytes) const;

    /// Whether it came with the problem in a handout, as a checker does.
    bool is_part_of_problem(const SubmittedFile& file) const;

    /// The method by which a solution to that problem is known.
    const std::string& method(size_t problem) const {
        return wanted_[problem].solution.identifying_method();
    }
    /// What messages call that solution: the method, or a design problem's class.
    const std::string& name(size_t problem) const { return wanted_[problem].solution.name(); }

private:
    struct Wanted {
        std::string slug;
        Signature solution;
        std::map<const Language*, std::string> starters;
    };

    std::optional<size_t> labelled_problem(const SubmittedFile& file, const Language& language,
                                           const std::string& text) const;
    Candidate::Fit fit_of(const Language& language, const std::string& text, size_t problem) const;

    std::vector<Wanted> wanted_;
};

} // namespace judge
