#pragma once

// Which rows of a gradebook each submission's score belongs in.

#include "grading/collect/collection.h"
#include "grading/gradebook/grade_sheet.h"

#include <string>
#include <vector>

namespace judge {

struct RowMatches {
    /// For each student: their row, those of their group's members, or none. No row is there twice.
    std::vector<std::vector<size_t>> rows;
    /// For the teacher: what was not matched and why, and what was taken for a group.
    std::vector<std::string> remarks;
    /// Some rows without a submission may belong to members of a group that did hand in.
    bool has_unknown_members = false;
};

/// By id where the download and the sheet are of one LMS, and else by name. Whatever is in doubt
/// gets no row. Throws InputError if the two do not seem to belong together. `names` is the index
/// of the sheet's rows.
RowMatches match_rows(const Collection& collection, const GradeSheet& sheet,
                      const SheetLayout& layout, const NameIndex& names);

/// "2: one; another"
std::string count_and_list(const std::vector<std::string>& names);

} // namespace judge
