#pragma once

#include "grading/adjust/adjustments_table.h"
#include "grading/gradebook/gradebook.h"

#include <map>
#include <optional>

namespace judge {

/// The teacher's decisions, by the positions of students and problems.
class Adjustments {
public:
    Adjustments() = default;

    /// Reads the table, and changes the other two to fit: the collection takes the files that the
    /// teacher chose, and both gain whoever gets a score or an excusal without having sent
    /// anything. Throws InputError, naming the file, the line and the cause.
    Adjustments(const AdjustmentsTable& table, Collection& collection,
                std::optional<Gradebook>& gradebook);

    /// A score, an excusal or a comment for the whole assignment.
    Adjustment on_total(size_t student) const;

    /// With the extension and the like that the student has for all problems.
    Adjustment on_problem(size_t student, size_t problem) const;

    /// Students who have sent nothing yet count too.
    double longest_extension_days() const { return longest_extension_days_; }

    /// A sentence for each row that has no effect yet.
    const std::vector<std::string>& notes() const { return notes_; }

private:
    /// A student, and a problem unless it is for the whole assignment.
    using Subject = std::pair<size_t, std::optional<size_t>>;

    void add_row(const AdjustmentsTable::Row& row, const Subject& subject, Collection& collection);
    Adjustment of(const Subject& subject) const;

    std::map<Subject, Adjustment> by_subject_;
    /// The line on which each thing was decided.
    std::map<std::pair<Subject, AdjustmentsTable::Column>, size_t> lines_;
    double longest_extension_days_ = 0;
    std::vector<std::string> notes_;
};

} // namespace judge
