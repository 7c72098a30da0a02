#pragma once

#include "model/class_result.h"

#include <string>
#include <vector>

namespace judge {

/// For each problem, the files that were judged, as both pages show them.
class StudentListings {
public:
    /// For the next problem.
    void add(const std::vector<Listing>& files);
    const std::string& html(size_t problem) const { return html_[problem]; }

private:
    std::vector<std::string> html_;
};

/// The page that a student gets back.
std::string feedback_page(const std::string& title, const StudentView& student,
                          const StudentListings& listings);

/// The same for the teacher, with the hidden cases, the flags, and why the judge failed.
std::string teacher_page(const std::string& title, const StudentResult& student,
                         const StudentListings& listings);

} // namespace judge
