#pragma once

#include "base/fd.h"
#include "base/files.h"

namespace judge {

/// Where the judge keeps its own records within a folder that it writes to.
fs::path records_folder(const fs::path& out);

/// Makes a folder, for a message that names --out. Throws InputError, or JudgeError on a full disk.
void make_out_folder(const fs::path& folder);

/// Keeps runs that would disturb each other out of one folder. On a network file system it may do
/// nothing, so no stored result depends on it.
class FolderLock {
public:
    enum class Mode {
        Judging, ///< any number of shards at once
        Publishing,
    };

    /// Makes the folder too. Throws InputError if another run is in the way.
    FolderLock(const fs::path& out, Mode mode);

private:
    Fd locked_;
};

} // namespace judge
