#pragma once

#include "base/encoding.h"
#include "problems/problem_editor.h"

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace judge {

/// A problem file that is opened to be changed, once.
class ProblemUpdate {
public:
    /// Reads it again, so that the text to edit and the cases to run are surely the same. Throws
    /// InputError, also for a file that came with the judge.
    explicit ProblemUpdate(fs::path path);

    const std::shared_ptr<const Problem>& problem() const { return problem_; }

    /// `wanted`, or if that is empty or taken, a number. It is taken from then on.
    std::string claim_name(const std::string& wanted);

    void write_cases(const StoredAnswers& answers, const std::vector<Case>& added) const;
    /// Sets keys to strings.
    void write_keys(const std::map<std::string, std::string>& values) const;

private:
    void write(const std::string& edited) const;

    fs::path path_;
    std::string stamp_;
    DecodedText content_;
    std::shared_ptr<const Problem> problem_;
    std::set<std::string> names_;
};

} // namespace judge
