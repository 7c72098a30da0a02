#pragma once

#include "grading/collect/name_index.h"
#include "model/assignment.h"
#include "model/grades.h"
#include "report/csv.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// The cells of a gradebook. From the header on, no row is shorter than it.
struct GradeSheet {
    std::vector<CsvRow> rows;
    size_t header_row = 0;

    const CsvRow& header() const { return rows[header_row]; }
    std::optional<size_t> column_called(std::string_view name) const;
};

/// Where an LMS keeps things in a sheet.
struct SheetLayout {
    struct StudentRow {
        size_t row;
        std::string id;
    };

    bool is_moodle = false; ///< else it is Canvas's
    std::vector<StudentRow> students{};
    /// One, or the last name and then the first.
    std::vector<size_t> name_columns{};
    /// The columns before this one say who a student is.
    size_t first_grade_column = 0;
    size_t grade_column = 0;
    /// The grade column is not there yet, and is to be inserted.
    bool is_new_column = false;
    std::optional<size_t> points_row{};
    std::optional<size_t> comments_column{}; ///< only Moodle has one
    std::string maximum{};                   ///< as the file spells it
};

/// As the sheet spells it: "Last, First" if it has a column for each.
std::string name_in_row(const CsvRow& row, const SheetLayout& layout);

/// The students' rows, by their names, logins and addresses.
NameIndex index_rows(const GradeSheet& sheet, const SheetLayout& layout);

/// Each gives nothing for another LMS's sheet, and throws InputError if the grade column is in
/// doubt. `named` is that column; empty to work it out.
std::optional<SheetLayout> read_canvas_layout(const GradeSheet& sheet, const std::string& named,
                                              const Assignment& assignment);
std::optional<SheetLayout> read_moodle_layout(const GradeSheet& sheet, const std::string& named);

/// "1234" for Moodle's "Participant 1234", in any language. Empty for any other cell.
std::string participant_id(std::string_view cell);

/// How late the work in a row was, by a Status such as "Submitted for grading - 2 days 3 hours
/// late". Nothing if the status gives a time in words that are not known here.
std::optional<Lateness> lateness_in_moodle(const CsvRow& row, const SheetLayout& layout);

/// The end of the day in a Status such as "Extension granted until: Friday, 15 January 2027", by a
/// clock with that offset. Only English is read.
std::optional<Moment> extension_in_moodle(const CsvRow& row, const SheetLayout& layout,
                                          std::chrono::minutes offset);

/// A number whose decimal mark is a point or a comma.
std::optional<double> read_decimal(std::string_view cell);

} // namespace judge
