#pragma once

#include "model/results.h"
#include "review/written_values.h"

#include <string>
#include <vector>

namespace judge {

/// Looks through the solutions to one problem for those that hold its answers, and do not compute
/// them.
class HardCodingSearch {
public:
    /// `exercise` must outlive it.
    HardCodingSearch(const ProblemCases& exercise, size_t solutions);

    /// `results` are for the exercise's cases. From any thread, once for each solution.
    void read(size_t solution, const std::vector<CodeFile>& code,
              const std::vector<CaseResult>& results);

    /// For each solution: why it seems to, or else nothing.
    std::vector<std::string> signs() const;

private:
    struct Findings {
        bool was_read = false;
        /// The cases that it passed, and whose input or answer is written out in it.
        std::vector<size_t> held_cases{};
        /// How many visible cases it passed that could have shown this.
        size_t telling_visible_cases = 0;
        size_t longest_table = 0;
    };

    const CaseList& cases_;
    std::vector<ValueSample> inputs_;
    std::vector<Findings> findings_;
};

} // namespace judge
