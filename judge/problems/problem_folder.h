#pragma once

#include "base/files.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace judge {

/// What it takes to recognise a problem.
struct ProblemHeading {
    std::optional<int64_t> number;
    std::string title;
    /// The name of its function or its design class. Empty if the file cannot be read.
    std::string member_name;
    /// Nothing for a design class.
    std::optional<size_t> parameter_count;
};

/// A `cases/` folder, indexed. It is listed once, and no file's heading is read twice.
class ProblemFolder {
public:
    explicit ProblemFolder(fs::path path);

    const fs::path& path() const { return path_; }
    /// In name order.
    const std::vector<fs::path>& files() const { return files_; }

    const ProblemHeading& heading(const fs::path& file);

    /// By the file's name, give or take case and punctuation.
    std::vector<fs::path> called(const std::string& slug) const;

    /// The first use of any of these three reads every heading.
    std::vector<fs::path> numbered(int64_t number);
    std::vector<fs::path> titled(const std::string& title);
    /// Those whose function or design class is among `names`.
    std::vector<fs::path> named_in_code(const std::set<std::string>& names);

private:
    void index_headings();

    fs::path path_;
    std::vector<fs::path> files_;
    std::map<fs::path, ProblemHeading> headings_;
    bool is_indexed_ = false;
    std::map<std::string, std::vector<fs::path>> by_slug_key_;
    std::map<int64_t, std::vector<fs::path>> by_number_;
    std::map<std::string, std::vector<fs::path>> by_title_key_;
    std::map<std::string, std::vector<fs::path>> by_member_name_;
};

} // namespace judge
