#pragma once

// The teacher's CSV as cells. What they mean is in adjustments.h.

#include "base/error.h"
#include "base/files.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace judge {

struct AdjustmentsTable {
    enum class Column {
        Student,
        Problem,
        Score,
        Excused,
        ExtensionDays,
        DaysLate,
        File,
        Unranked,
        Comment,
        Note, ///< the teacher's own, which nobody is shown
    };

    struct Row {
        size_t line;
        /// Those that are filled, trimmed. The student's always is.
        std::map<Column, std::string> cells;
    };

    /// Throws InputError, naming the file, the line and the cause.
    explicit AdjustmentsTable(fs::path file);

    InputError error_at(size_t line, const std::string& cause) const;

    fs::path path;
    std::vector<Row> rows;
    std::optional<std::string> charset_note;
};

const std::string& heading_of(AdjustmentsTable::Column column);

} // namespace judge
