#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using CsvRow = std::vector<std::string>;

/// Throws InputError, naming the line, for a quote that is never closed.
std::vector<CsvRow> parse_csv(std::string_view text, char separator);

struct NumberedRow {
    size_t line; ///< on which it begins, from 1
    CsvRow cells;
};

/// The rows from the first line that `is_header` on, with the separator that this line has. A title
/// above it is passed over. Empty if no line is a header. Throws as `parse_csv` does.
std::vector<NumberedRow> parse_csv_table(std::string_view text,
                                         const std::function<bool(const CsvRow&)>& is_header);

/// With CRLF after each row.
std::string csv_text(const std::vector<CsvRow>& rows, char separator = ',');

/// Anyone's text as a cell that a spreadsheet shows and does not evaluate.
std::string inert_cell(std::string_view text);

} // namespace judge
