#pragma once

// The last stage of grading: the files for people.

#include "grading/gradebook/gradebook.h"
#include "grading/store/out_folder.h"
#include "model/class_result.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// Call it before any judging. Throws InputError if the output would overwrite someone else's file,
/// or would drop most of an earlier class while `may_replace_class` is false.
void require_publishable(const Collection& collection, bool has_gradebook, const OutFolder& out,
                         bool may_replace_class);

/// Writes what people read of a graded class.
class Publisher {
public:
    Publisher(const Collection& collection, const std::optional<Gradebook>& gradebook,
              OutFolder& out)
        : collection_(collection), gradebook_(gradebook), out_(out) {}

    /// Writes everything, and removes what is of students who are gone. Returns remarks for the
    /// teacher, among them whose score has changed.
    std::vector<std::string> publish(const ClassResult& graded, bool reveals_hidden, int jobs);

private:
    void write_student(const ClassResult& graded, size_t position, bool reveals_hidden);
    std::vector<std::string> write_gradebook(const std::vector<StudentResult>& students);

    const Collection& collection_;
    const std::optional<Gradebook>& gradebook_;
    OutFolder& out_;
};

} // namespace judge
