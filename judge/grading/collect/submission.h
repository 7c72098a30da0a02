#pragma once

#include "grading/collect/candidates.h"
#include "jobs/job.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// What to judge on one problem, of all that a student sent. It points into their `Student`.
struct Submission {
    /// The hand-in with the chosen file, or else the student's last. Null if they have none.
    const HandIn* hand_in = nullptr;
    /// The file to judge. Its content is read only when it is needed, so a class takes little
    /// memory.
    std::optional<SubmittedFile> chosen{};
    const Language* language = nullptr; ///< of that file
    /// Changes with any of the sources that came with it.
    std::string digest{};
    /// What the teacher should look at.
    std::vector<std::string> flags{};
    /// Without a file to judge: what to tell the student.
    std::string refusal{};
    /// No file is for this problem, and all of them are for others.
    bool is_left_out = false;
    /// An earlier hand-in may have had the same file, and then that one tells how late it is.
    const HandIn* first_sent_in = hand_in;
    bool is_teachers_choice = false;
};

/// `chosen` is one of the files of `hand_in`.
Submission submission_of(const HandIn& hand_in, const SubmittedFile& chosen,
                         const Language& language);

/// The submission for a file that the teacher named. Throws InputError unless exactly one source
/// has that name.
Submission named_submission(const Student& student, const fs::path& name);

/// The submission for a hand-in from the server, which has one file.
Submission submission_of_attempt(const HandIn& hand_in);

/// Nothing if there is no file to judge. The job can read the files that came with it and no more.
std::optional<Job> job_for(const Submission& submission, const ProblemCases& exercise);

} // namespace judge
