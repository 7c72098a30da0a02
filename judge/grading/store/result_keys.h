#pragma once

#include "grading/store/records.h"
#include "jobs/job.h"

#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace judge {

/// The keys of the stored results on one problem. With the toolchain they cover all that a result
/// depends on, so a stale one is simply never found. Safe from any thread.
class ResultKeys {
public:
    ResultKeys(const ProblemCases& exercise, JudgeOptions options);

    /// A key for what the problem and the options ask of any submission in that language.
    std::string setting_key(const Language& language) const;

    /// The key that all results of one submission share. `digest` is that of its files.
    std::string build_key(const Language& language, const std::string& digest) const;

    /// In the order of the exercise's cases. Names and points do not count.
    const std::vector<std::string>& case_keys() const { return case_keys_; }

    const ToolchainStamp& toolchain(const Language& language) const;

    /// On the machine that made it, any change to the tools makes a record stale. Another machine
    /// can only go by their version, if it has them at all.
    bool trusts_toolchain_of(const StudentRecord& record, const Language& language) const;

private:
    std::shared_ptr<const Problem> problem_;
    JudgeOptions options_;
    std::vector<std::string> case_keys_;
    mutable std::mutex mutex_;
    /// Filled as needed, since asking a toolchain takes time.
    mutable std::map<const Language*, ToolchainStamp> toolchains_;
};

} // namespace judge
