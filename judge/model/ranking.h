#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// How b compares with a.
enum class Outcome { Faster, Slower, Equivalent, Inconclusive };

/// Differences in time up to this size count as none, unless the user says otherwise.
constexpr double default_margin_percent = 5;

/// b's time over a's.
struct Estimate {
    double ratio = 1;
    /// Both 0 while there are too few rounds for an interval.
    double low = 0;
    double high = 0;
    Outcome outcome = Outcome::Inconclusive;
    size_t rounds = 0;
    double margin_percent = default_margin_percent;

    bool has_interval() const { return high > 0; }
};

struct Comparison {
    std::string case_name;
    std::string a;
    std::string b;
    Estimate estimate;
};

struct RankedVariant {
    std::string solution;
    /// From 1. Variants that cannot be told apart share one; 0 if it was timed too little to say.
    size_t rank = 0;
    double time_ms = 0;  ///< of the call alone
    double setup_ms = 0; ///< of its constructor and static initialisers
    Estimate against_first{};
    Outcome against_first_of_rank = Outcome::Inconclusive;
    int64_t memory_kb = 0;
    int64_t allocations = -1; ///< -1 where they cannot be counted
    int64_t allocated_bytes = -1;
    bool warmed_up = false; ///< it was run until its compiler had caught up

    /// What it is ranked by.
    double total_ms() const { return time_ms + setup_ms; }
};

/// The accepted variants on one case, the fastest first.
struct Ranking {
    std::string case_name;
    std::vector<RankedVariant> variants{};
    std::vector<std::string> notes{};
    /// The processor learned the input's branches, as one of the notes says.
    bool is_learned = false;
};

} // namespace judge
