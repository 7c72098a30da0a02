#pragma once

// No compiler sees the user's folder. A solution and the local files that it uses are copied under
// fixed names, which also makes the cache key depend on content alone.

#include "lang/instruments.h"
#include "lang/source.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// Starts the name of every staged file.
constexpr std::string_view staged_prefix = "judge-source-";

struct StagedFile {
    fs::path path; ///< the user's name for it
    std::string text;
    std::string alias{}; ///< what code calls it, as a module or a class
    Encoding encoding{};
};

struct Staging {
    std::string extension;
    LexicalRules rules;
    std::vector<StagedFile> files; ///< the solution, then what it uses

    /// Stages a file unless it is staged already, and returns its position in `files`. Returns
    /// nothing if `source` cannot read it. Throws CompileError past the limits on local files.
    std::optional<size_t> add(const Source& source, const fs::path& path,
                              const std::string& alias = "");

    /// The same for the first `relative` path that exists beside `from` or up to 3 folders above.
    std::optional<size_t> add_nearest(const Source& source, fs::path from, const fs::path& relative,
                                      const std::string& alias);

    std::string staged_name(size_t index) const;
    void write(const fs::path& folder) const;

    /// Puts the user's names back in what a compiler or a runtime printed.
    std::string with_real_names(std::string text) const;

    /// The user's name for a line of a staged file. Nothing if there is no such file or line.
    std::optional<SourceLocation> locate(const SourceLocation& staged) const;

    /// The first line of a staged file that a tool names, as `FILE:LINE` or `"FILE", line LINE`.
    std::optional<SourceLocation> first_location_in(std::string_view output) const;

    /// The same for each line of `output` that names one.
    std::vector<StagedLine> lines_named_in(std::string_view output) const;

    /// The user's name for that line, with the code on it. Nothing if there is no such line.
    std::optional<SourceLocation> quote(StagedLine line) const;

    /// The text of a line that `locate` or `first_location_in` gave.
    std::string code_at(const SourceLocation& location) const;
};

} // namespace judge
