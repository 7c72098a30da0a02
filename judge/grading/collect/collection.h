#pragma once

#include "grading/collect/submission.h"

#include <deque>
#include <vector>

namespace judge {

/// The first stage of grading: who sent what, and which file of theirs to judge on each problem.
/// Students and problems are known by their positions here.
class Collection {
public:
    /// Reads folders and archives, without `skipped`. Throws InputError, also if one holds nobody.
    Collection(const std::vector<fs::path>& sources, const std::vector<fs::path>& skipped,
               const LayoutHints& hints, Assignment assignment, int jobs);
    Collection(const Collection&) = delete;
    Collection& operator=(const Collection&) = delete;

    const Assignment& assignment() const { return assignment_; }
    const std::deque<Download>& downloads() const { return downloads_; }
    /// Sorted by name. Those from `add_absent_student` come last.
    const std::deque<Student>& students() const { return students_; }
    /// How each download was read, beginning with its layout.
    const std::vector<std::string>& notes() const { return notes_; }

    const Submission& submission(size_t student, size_t problem) const {
        return submissions_[student][problem];
    }

    /// Whether they sent a file to judge on any problem.
    bool has_source(size_t student) const;

    /// How many files there are to judge, over all students and problems.
    size_t source_count() const;

    /// Nothing if they sent no source for it. Safe from any thread.
    std::optional<Job> job(size_t student, size_t problem) const {
        return job_for(submission(student, problem), assignment_.problems[problem]);
    }

    /// Judges the file of that name in place of the chosen one. Throws InputError.
    void choose_file(size_t student, size_t problem, const fs::path& name);

    /// Judges that attempt from the server in place of the chosen one.
    void choose_attempt(size_t student, size_t problem, const HandIn& hand_in);

    void add_flags(size_t student, size_t problem, const std::vector<std::string>& flags);

    /// Adds a student who is in no download.
    void add_absent_student(const std::string& name, const std::string& id);

private:
    std::vector<Student> read_download(const fs::path& source, const std::vector<fs::path>& skipped,
                                       const LayoutHints& hints);
    std::vector<Student> read_served_folder(const fs::path& source);

    Assignment assignment_;
    CandidateFinder finder_;
    std::deque<Download> downloads_;
    std::deque<Student> students_;
    std::vector<std::vector<Submission>> submissions_;
    std::vector<std::string> notes_;
};

} // namespace judge
