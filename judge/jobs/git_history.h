#pragma once

#include "lang/source.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace judge {

/// The files of a git repository as they were where HEAD left a ref. It only reads.
class GitHistory {
public:
    /// Throws InputError if `inside` is in no repository, or `ref` names no commit.
    GitHistory(const fs::path& inside, const std::string& ref);

    /// Whether the solution is new, or it or a file that it uses has changed.
    bool has_changed_any(const fs::path& solution, const std::set<fs::path>& files) const;

    /// Follows a rename. Nothing if the file is new.
    std::optional<Source> source_then(const fs::path& path) const;

private:
    bool has_changed(const fs::path& path) const;
    std::optional<std::string> git(std::vector<std::string> arguments) const;
    std::string name_in_repository(const fs::path& path) const;

    fs::path root_;
    std::string commit_;
    std::map<std::string, std::string> earlier_names_; ///< of every changed file
    std::set<std::string> names_then_;
};

} // namespace judge
