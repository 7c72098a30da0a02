#pragma once

// What the formats for people say about a profile, before any of them lays it out.

#include "model/profile.h"
#include "report/table.h"

#include <string>
#include <vector>

namespace judge {

/// "board_scan.cpp on n=9: 1.82 ms, 5,280,837 steps, 363 allocations"
std::string profile_title(const Profile& profile, const std::string& folder);

/// "41%", "<1%", or "" for none.
std::string format_share(double share);

std::string format_count(int64_t count);

/// "line 38", or "line 7 of util.h" outside the solution's own file.
std::string name_line(const Profile& profile, const ProfiledLine& line);

/// The same with its code, between commas: "line 27, `next = board;`,". A format may set what
/// is between backticks as code.
std::string quote_line(const Profile& profile, const ProfiledLine& line);

/// The functions that were called, the costliest first.
Table functions_table(const Profile& profile);

/// A line of the source, with its figures if it has any.
struct SourceRow {
    size_t file;
    size_t number;
    const ProfiledLine* figures;
    double heat;
    /// Without the indentation that all the rows share.
    std::string code{};
};

/// The lines where the work is, and as many around them as make `wanted` in all.
std::vector<SourceRow> source_rows(const Profile& profile, size_t wanted);

/// Whether a new file starts at that row, which needs its name; or else lines were left out.
bool starts_file(const std::vector<SourceRow>& rows, size_t position);
bool follows_gap(const std::vector<SourceRow>& rows, size_t position);

/// The headings of the figures that a profile has for a line, and those figures.
std::vector<std::string> figure_headings(const Profile& profile);
std::vector<std::string> figure_cells(const Profile& profile, const SourceRow& row);

Table source_table(const Profile& profile, size_t wanted);

/// What a reader must know to take the figures rightly.
std::vector<std::string> profile_caveats(const Profile& profile);

} // namespace judge
