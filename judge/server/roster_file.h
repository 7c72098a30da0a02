#pragma once

#include "base/files.h"

#include <optional>
#include <string>
#include <vector>

namespace judge::server {

struct RosterEntry {
    std::string name;
    std::string id{};
    std::string email{};

    /// Equal for the same student: the id, or without one the name.
    std::string key() const;
};

struct RosterFile {
    /// At least one, and no two with one key.
    std::vector<RosterEntry> entries;
    std::optional<std::string> charset_note;
};

/// A name on each line, or a table with a column of names. Throws InputError, naming the file, the
/// line and the cause.
RosterFile read_roster_file(const fs::path& file);

/// On one line, with single spaces and nothing invisible. Throws InputError unless it could be a
/// person's name.
std::string clean_name(std::string_view typed);

} // namespace judge::server
