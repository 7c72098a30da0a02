#pragma once

// Generated inputs to time on, since a page's examples are far too small to tell solutions apart.

#include "inputs/input_source.h"
#include "jobs/timing.h"

#include <deque>
#include <limits>

namespace judge {

/// Whether the problem says what inputs it allows, and the variants are quick on all their cases.
bool wants_larger_input(const std::vector<AcceptedVariant>& variants);

/// Finds inputs that the variants can be timed on. Where an input may break a rule that was not
/// read, it takes only one on which all of them give the same answer.
class TimingInputs {
public:
    TimingInputs(const std::vector<AcceptedVariant>& variants, const JudgeOptions& options);

    /// Large enough to matter, and small enough to repeat. Nothing if none is found that is larger
    /// than the stored cases.
    std::optional<Case> large_enough();

    /// Where that search stopped, if all but the last variant answered and the input is surely
    /// fair.
    const std::optional<Case>& too_slow_for_last() const { return too_slow_for_last_; }

    /// One for each size in `--size`. Throws InputError.
    std::vector<Case> of_sizes(const std::vector<std::string>& typed);

    /// Whether that is as large as the problem allows.
    bool is_largest(const Case& test);

private:
    struct Tried {
        Case test;
        double fastest_ms = std::numeric_limits<double>::infinity();
        double slowest_ms = 0;
        bool is_too_slow = false;
        bool is_only_last_too_slow = false;
        bool all_agree = true;
    };

    Tried try_case(Case test);
    std::optional<Tried> best_of_size(int64_t size);
    Case quick_enough(Tried tried, int64_t size, int64_t smaller);

    const Problem& problem_;
    InputSource inputs_;
    AnswerChecker checker_;
    std::vector<std::unique_ptr<ProgramRunner>> runners_;
    std::optional<Case> too_slow_for_last_;
};

/// What `TimingInputs` found.
struct LargerInput {
    std::optional<Case> to_time;
    std::optional<Case> too_slow_for_last;
    /// The case to time, or without one the slowest stored case, is as large as may be.
    bool is_largest = false;
};

/// Nobody asked for this input, so a fault in the constraints or the generator is only a note.
LargerInput find_larger_input(const std::vector<AcceptedVariant>& variants,
                              const JudgeOptions& options);

/// Judges the variants again, with `added` after their own cases. `jobs` keeps their new jobs.
void add_cases(std::vector<Case> added, std::vector<AcceptedVariant>& variants,
               std::deque<Job>& jobs, const JudgeOptions& options);

/// A warning, if even the slowest variant took next to no time on a case that could be larger.
std::optional<std::string> warn_if_tiny(const Ranking& ranking, const Problem& problem,
                                        bool is_users_choice);

} // namespace judge
