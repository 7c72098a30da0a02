#pragma once

#include "grading/gradebook/gradebook.h"

#include <map>
#include <optional>

namespace judge {

/// Finds whom the teacher means by a name, a login or an id.
class StudentFinder {
public:
    /// Exactly one of its members is set.
    struct Found {
        std::optional<size_t> student;
        /// They are in the gradebook, but in no download.
        std::optional<Gradebook::Person> absent;
    };

    /// Both must outlive it. The gradebook has been matched with the collection.
    StudentFinder(const Collection& collection, const std::optional<Gradebook>& gradebook);

    /// Throws InputError unless exactly one person fits the name.
    Found find(const std::string& name) const;

private:
    std::string suggestion_for(const std::string& name) const;

    const Collection& collection_;
    const std::optional<Gradebook>& gradebook_;
    std::map<std::string, size_t> by_shown_name_;
    std::multimap<std::string, size_t> by_id_;
    NameIndex by_stated_name_;
};

} // namespace judge
