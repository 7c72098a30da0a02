#pragma once

// The files in which a grading folder keeps results: format 1.

#include "base/files.h"
#include "model/class_result.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// The tools that judged a submission. Both are empty where there are none.
struct ToolchainStamp {
    /// Changes with any of them, and from one machine to the next.
    std::string identity{};
    std::string version{};
};

/// What is known of one student's submission to one problem.
struct StudentRecord {
    /// See ResultKeys, as for the keys of the cases.
    std::string build_key{};
    ToolchainStamp toolchain{};
    Machine machine{};
    /// Those of the student's files that the judged one uses.
    std::vector<std::string> helper_files{};
    /// What kept its cases from being judged.
    std::optional<Failure> failure{};
    std::vector<std::string> notes{};
    std::map<std::string, CaseResult> cases{};

    /// Removes what the judge itself failed on, so that it is tried again.
    void forget_judge_errors();
};

/// Empty if the file is absent or damaged. Throws InputError if a newer judge wrote it.
StudentRecord load_record(const fs::path& path);
/// Leaves out judge errors, and replaces bytes that are not UTF-8. False if it had to do either.
bool save_record(const fs::path& path, StudentRecord record);

std::optional<Ranking> load_ranking(const fs::path& path, const std::string& key);
void save_ranking(const fs::path& path, const std::string& key, const Ranking& ranking);

std::optional<Similarities> load_similarities(const fs::path& path, const std::string& key);
void save_similarities(const fs::path& path, const std::string& key, const Similarities& found);

} // namespace judge
