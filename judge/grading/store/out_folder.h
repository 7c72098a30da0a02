#pragma once

#include "grading/store/folder_lock.h"

#include <map>
#include <mutex>
#include <set>
#include <string>

namespace judge {

/// The folder that `grade` or `handout` writes to. It changes only files that hold exactly what it
/// once wrote.
///
/// `.judge/written` lists those, a line each: a hash of the content, and the name. A line is added
/// before its file is written, so a kill between the two cannot disown a file.
class OutFolder {
public:
    /// Makes and locks the folder. Throws InputError if another run has it.
    explicit OutFolder(fs::path root);

    /// Throws InputError, naming them all, if there are files of these names which are not ours.
    void require_ours(const std::vector<std::string>& names) const;

    /// The files of earlier runs that are still there, whose names begin so.
    std::set<std::string> earlier_files(std::string_view prefix) const;

    /// Atomic, makes the file's folder, and is safe from any thread.
    void write(const std::string& name, std::string_view bytes);

    /// Deletes what earlier runs wrote and this one did not, unless it was changed since or
    /// is among `kept`.
    void remove_outdated(const std::set<std::string>& kept);

    const fs::path& root() const { return root_; }

private:
    fs::path list_file() const { return records_folder(root_) / "written"; }
    /// Nothing unless it is a plain file that can be read.
    std::optional<std::string> hash_on_disk(const std::string& name) const;
    bool is_ours(const std::string& name) const;

    fs::path root_;
    FolderLock lock_;
    Fd written_list_;
    bool has_lost_list_ = false; ///< there are results, but no list
    mutable std::mutex mutex_;
    std::set<std::pair<std::string, std::string>> known_; ///< name and hash
    std::map<std::string, std::string> current_;
};

} // namespace judge
