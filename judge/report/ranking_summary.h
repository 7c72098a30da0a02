#pragma once

// What the formats for people say about speed, before any of them lays it out.

#include "model/results.h"
#include "report/table.h"

#include <string>
#include <vector>

namespace judge {

/// "1.31×", "12.4×"
std::string format_ratio(double ratio);

/// "1.24–1.39"; empty if there is no interval.
std::string format_interval(const Estimate& estimate);

/// "b is 1.31× slower than a (1.24–1.39)."
std::string describe_estimate(const std::string& a, const std::string& b, const Estimate& estimate);

/// Variants are named without `folder`.
Table ranking_table(const Ranking& ranking, const std::string& folder, bool with_bars);

/// Who shares a rank and why, or the result of a pair; then the ranking's notes.
std::vector<std::string> ranking_sentences(const Ranking& ranking, const std::string& folder);

/// The command that explains the slowest variant, in a sentence. Empty if there is none.
std::string profile_hint(const Report& report, const std::string& folder);

/// The rankings to show in full: all of a few, or else the last.
std::vector<const Ranking*> detailed_rankings(const Report& report);

/// A row for each variant, and a column for each of up to `columns` cases.
Table growth_table(const std::vector<Ranking>& rankings, const std::string& folder, size_t columns);

/// To go below that table: whether it leaves cases out, and which of the cases that have no ranking
/// of their own were too small.
std::vector<std::string> growth_sentences(const Report& report, size_t columns);

} // namespace judge
