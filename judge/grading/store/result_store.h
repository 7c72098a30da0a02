#pragma once

#include "grading/collect/submission.h"
#include "grading/store/records.h"
#include "grading/store/result_keys.h"

#include <deque>
#include <map>
#include <mutex>
#include <string>

namespace judge {

/// The results of a class: a file for each student on each problem. A
/// file appears in one rename, so several machines may fill one store. Safe from any thread.
class ResultStore {
public:
    /// `assignment` must outlive it. Problems are known by their position in that.
    ResultStore(fs::path folder, const Assignment& assignment, const JudgeOptions& options);

    const ResultKeys& keys(size_t problem) const { return keys_[problem]; }

    /// The stored record of a submission that has a file to judge. Empty unless it was made from
    /// these files, under these limits and with this toolchain.
    StudentRecord load(const Student& student, size_t problem, const Submission& submission) const;

    /// What the judge itself failed on is kept only in this object, so the next run tries it again.
    void save(const Student& student, size_t problem, const Submission& submission,
              const StudentRecord& record);

    /// The file for something that is worked out from the whole class, such as "similar".
    fs::path file_for(const std::string& name, size_t problem) const;

private:
    fs::path file_of(const Student& student, size_t problem, const Submission& submission) const;
    StudentRecord load_file(const fs::path& file) const;

    fs::path folder_;
    const Assignment& assignment_;
    std::deque<ResultKeys> keys_;
    mutable std::mutex mutex_;
    /// The records of this run that their files could not hold exactly.
    std::map<fs::path, StudentRecord> kept_whole_;
};

} // namespace judge
