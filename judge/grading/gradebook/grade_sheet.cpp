#include "grading/gradebook/grade_sheet.h"

#include "base/text.h"
#include "base/unicode.h"

#include <algorithm>

namespace judge {

std::optional<size_t> GradeSheet::column_called(std::string_view name) const {
    const auto found = std::ranges::find(header(), name_key(name), name_key);
    return found != header().end() ? std::optional<size_t>(found - header().begin()) : std::nullopt;
}

std::string name_in_row(const CsvRow& row, const SheetLayout& layout) {
    std::vector<std::string> parts;
    parts.reserve(layout.name_columns.size());
    for (const size_t column : layout.name_columns) {
        parts.emplace_back(trim(row[column]));
    }
    return join(parts, ", ");
}

std::optional<double> read_decimal(std::string_view cell) {
    std::string text(trim(cell));
    if (contains(text, ",") && contains(text, ".")) { // the first then parts the thousands
        std::erase(text, char{text[text.find_first_of(",.")]});
    }
    return parse_number<double>(replace_all(text, ",", "."));
}

NameIndex index_rows(const GradeSheet& sheet, const SheetLayout& layout) {
    std::vector<size_t> login_columns;
    for (size_t column = 0; column < layout.first_grade_column; ++column) {
        const std::string heading = name_key(sheet.header()[column]);
        const bool is_shared = heading == "section" || heading == "status" || heading == "group";
        if (!is_shared && std::ranges::count(layout.name_columns, column) == 0) {
            login_columns.push_back(column);
        }
    }
    NameIndex index;
    for (const auto& [row, id] : layout.students) {
        const std::string name = name_in_row(sheet.rows[row], layout);
        index.add(name, row);
        index.add(std::string(after(name, ",")).append(" ").append(before(name, ",")), row);
        for (const size_t column : login_columns) {
            index.add(sheet.rows[row][column], row);
            index.add(before(sheet.rows[row][column], "@"), row);
        }
    }
    return index;
}

} // namespace judge
