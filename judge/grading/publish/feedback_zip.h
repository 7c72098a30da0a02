#pragma once

// The feedback pages as one archive, named so that an LMS's bulk upload takes it.

#include "grading/collect/collection.h"
#include "model/grades.h"

#include <string>
#include <vector>

namespace judge {

/// Of a download from Canvas or Moodle.
struct FeedbackZip {
    const Download* download;
    std::string name; ///< "feedback.zip", with a number if there are several

    /// `pages` is the folder that has the students' feedback.
    std::string bytes(const Collection& collection, const std::vector<StudentResult>& students,
                      const fs::path& pages) const;

    /// Where to upload it, and who is not in it.
    std::string remark(const Collection& collection) const;
};

std::vector<FeedbackZip> feedback_zips(const Collection& collection);

} // namespace judge
