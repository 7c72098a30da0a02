#pragma once

#include "base/fd.h"
#include "base/files.h"
#include "grading/collect/archive_reader.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// The files below a folder or in an archive, with the archives among them opened as folders.
///
/// Nothing is ever unpacked under a name that an archive chose: source files go end to end into
/// one nameless temporary file, and other files are only listed. Links are never followed.
class FileSet {
public:
    struct Entry {
        std::vector<std::string> path;
        bool is_folder = false;
        std::string fault{}; ///< why it could not be read
        fs::path on_disk{};
        std::optional<uint64_t> offset{};
        size_t size = 0;
    };

    /// Leaves out `skipped`. Throws InputError if `source` is unreadable or past the limits.
    FileSet(const fs::path& source, const std::vector<fs::path>& skipped);

    FileSet() = default;

    /// Adds a source that is in no folder or archive.
    const Entry& add(const std::string& name, std::string_view bytes);

    /// The content of a source file. One that is too large is cut just past the limit. Nothing for
    /// any other file. Safe from any thread.
    std::optional<std::string> read(const Entry& entry) const;

    std::vector<Entry> entries;
    /// Names the charset of any names that were not UTF-8.
    std::optional<std::string> note;

private:
    void decode_names(bool is_archive);
    void add_archive_file(const fs::path& source);
    void add_folder(const fs::path& folder, const std::vector<std::string>& prefix,
                    const std::vector<fs::path>& skipped);
    void add_archive(ArchiveReader& reader, const std::vector<std::string>& prefix, int depth);
    void add_inner_archive(Entry entry, const std::string& bytes, UnpackedTotals& totals,
                           int depth);
    void keep_unpacked(Entry& entry, std::string_view bytes);

    Fd unpacked_;
    uint64_t unpacked_bytes_ = 0;
};

} // namespace judge
