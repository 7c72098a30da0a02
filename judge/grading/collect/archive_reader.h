#pragma once

#include "base/files.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct archive;

namespace judge {

constexpr uint64_t max_unpacked_bytes = 1024 * mib;
constexpr size_t max_archive_entries = 100'000;

/// What has been unpacked so far, from one archive or from several that share their limits.
struct UnpackedTotals {
    uint64_t max_read_bytes;
    uint64_t read_bytes = 0;
    uint64_t declared_bytes = 0;
    size_t entries = 0;
};

/// Goes through the entries of a zip, a tar or a 7z. Throws InputError if it is damaged or past the
/// limits.
class ArchiveReader {
public:
    struct Entry {
        enum class Kind { File, Folder, Other };

        std::string name; ///< in whatever charset the zip has it
        Kind kind;
    };

    static ArchiveReader of_file(const fs::path& path, UnpackedTotals& totals);
    /// `bytes` must outlive it.
    static ArchiveReader of_bytes(std::string_view bytes, UnpackedTotals& totals);

    /// Nothing at the end.
    std::optional<Entry> next();

    /// The content of the current entry, up to one byte more than `limit`.
    std::string read(size_t limit);

    UnpackedTotals& totals() { return totals_; }

private:
    explicit ArchiveReader(UnpackedTotals& totals);
    std::string last_error() const;

    std::unique_ptr<archive, int (*)(archive*)> archive_;
    UnpackedTotals& totals_;
};

} // namespace judge
