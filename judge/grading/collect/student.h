#pragma once

#include "database/class_database.h"
#include "grading/collect/file_set.h"
#include "grading/collect/layout.h"

#include <string>
#include <vector>

namespace judge {

/// A folder or an archive that the teacher named.
struct Download {
    fs::path source;
    FileSet files;
    Layout layout = Layout::Plain;
};

struct SubmittedFile {
    fs::path name; ///< as the student knew it
    const FileSet::Entry* entry;
    uint64_t upload = 0; ///< higher for a later one
};

/// What a student sent in one attempt, as one download has it.
struct HandIn {
    const Download* download;
    /// The student's id in that download. Moodle gives them another for each assignment.
    std::string id{};
    bool is_marked_late = false;
    /// YYYYMMDDhhmmss by the LMS's clock; 0 if the download does not say.
    uint64_t time = 0;
    /// The same download has a later attempt.
    bool is_superseded = false;
    /// What the LMS wants a file of feedback on it to be called. Empty if it takes none.
    std::string feedback_name{};
    std::vector<SubmittedFile> files{};
    /// From the server, which knows the problem that its one file is for.
    std::optional<Attempt> attempt{};

    /// See FileSet::read.
    std::optional<std::string> read(const SubmittedFile& file) const {
        return download->files.read(*file.entry);
    }
};

/// A student, or a group that handed in together.
struct Student {
    std::string name; ///< unique within the class
    std::string id{};
    /// The same from one download to the next.
    std::string key{};
    /// Their name as the download has it. Empty if the marking is blind.
    std::string stated_name{};
    /// In the order of the downloads, and within one the earliest first.
    std::vector<HandIn> hand_ins{};
    /// Doubts about whose files these are.
    std::vector<std::string> flags{};
};

/// A name for the student's file or folder: readable, safe on any file system, and different for
/// each student.
std::string file_name_for(const Student& student);

/// The file name of their feedback, and of the teacher's page on them.
inline std::string page_of(const Student& student) {
    return file_name_for(student) + ".html";
}

} // namespace judge
