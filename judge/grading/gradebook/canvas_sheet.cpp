#include "base/text.h"
#include "base/unicode.h"
#include "grading/gradebook/grade_sheet.h"

#include <algorithm>

namespace judge {
namespace {

/// "queens" for the heading "Queens (1234)"; nothing for a column that is no assignment.
std::optional<std::string> assignment_title(std::string_view heading) {
    heading = trim(heading);
    const size_t open = heading.rfind('(');
    if (open == std::string_view::npos || !heading.ends_with(')') ||
        !parse_number<uint64_t>(between(heading.substr(open), "(", ")"))) {
        return std::nullopt;
    }
    return name_key(heading.substr(0, open));
}

bool is_points_row(const CsvRow& row) {
    return std::ranges::any_of(row, [](const std::string& cell) {
        return name_key(cell) == "pointspossible" || read_decimal(cell);
    });
}

/// Nothing if the grades need a new column.
std::optional<size_t> find_assignment_column(const GradeSheet& sheet, const SheetLayout& layout,
                                             const std::string& named,
                                             const Assignment& assignment) {
    const auto is_wanted = [&](const std::string& heading, const std::string& title) {
        return named.empty() ? title == name_key(assignment.title) ||
                                   title == name_key(assignment.path.stem().string())
                             : title == name_key(named) || name_key(heading) == name_key(named);
    };
    std::vector<size_t> assignments;
    std::vector<std::string> headings;
    std::vector<size_t> wanted;
    for (size_t column = 0; column < sheet.header().size(); ++column) {
        const std::string& heading = sheet.header()[column];
        if (const auto title = assignment_title(heading)) {
            assignments.push_back(column);
            headings.push_back(heading);
            if (is_wanted(heading, *title)) {
                wanted.push_back(column);
            }
        }
    }
    if (wanted.size() == 1) {
        return wanted[0];
    }
    if (wanted.size() > 1 || !named.empty()) {
        throw InputError("--assignment must name one of the gradebook's columns: " +
                         join(headings, "; "));
    }
    // Another assignment's grades are never overwritten on a guess.
    const auto has_grade = [&](const SheetLayout::StudentRow& student) {
        return !trim(sheet.rows[student.row][assignments[0]]).empty();
    };
    if (assignments.size() == 1 && std::ranges::none_of(layout.students, has_grade)) {
        return assignments[0];
    }
    return std::nullopt;
}

} // namespace

std::optional<SheetLayout> read_canvas_layout(const GradeSheet& sheet, const std::string& named,
                                              const Assignment& assignment) {
    const auto id_column = sheet.column_called("ID");
    if (!id_column) {
        return std::nullopt;
    }
    // Moodle's Identifier is "ID" in some languages.
    for (const CsvRow& row : sheet.rows) {
        if (*id_column < row.size() && !participant_id(row[*id_column]).empty()) {
            return std::nullopt;
        }
    }
    SheetLayout layout{.name_columns = {sheet.column_called("Student").value_or(0)}};
    const auto last_name = sheet.column_called("LastName");
    const auto first_name = sheet.column_called("FirstName");
    if (last_name && first_name) {
        layout.name_columns = {*last_name, *first_name};
    }
    const auto is_assignment = [](const std::string& cell) {
        return assignment_title(cell).has_value();
    };
    layout.first_grade_column = static_cast<size_t>(
        std::ranges::find_if(sheet.header(), is_assignment) - sheet.header().begin());
    for (size_t row = sheet.header_row + 1; row < sheet.rows.size(); ++row) {
        std::string id(trim(sheet.rows[row][*id_column]));
        if (id.ends_with(".0")) { // as pandas saves a column that has an empty cell
            id.resize(id.size() - 2);
        }
        if (!id.empty()) {
            layout.students.push_back({row, id});
        } else if (!layout.points_row && is_points_row(sheet.rows[row])) {
            layout.points_row = row;
        }
    }
    const auto column = find_assignment_column(sheet, layout, named, assignment);
    layout.is_new_column = !column;
    layout.grade_column = column.value_or(sheet.header().size());
    if (column && layout.points_row) {
        layout.maximum = sheet.rows[*layout.points_row][*column];
    }
    return layout;
}

} // namespace judge
