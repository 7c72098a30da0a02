#pragma once

// A sequential sign test on paired log ratios. docs/comparing.md gives the method and its limits.

#include "model/ranking.h"

#include <optional>
#include <vector>

namespace judge {

/// What it takes to call two variants different, or equal.
struct Criterion {
    /// How many the user will be shown. All their intervals must hold together.
    size_t comparisons = 1;
    double margin_percent = default_margin_percent;
};

/// How many of `rounds` must fall on one side to settle one of `comparisons`, at 5% for them all
/// and however often one looks. Nothing if even all of them would not.
std::optional<size_t> decisive_count(size_t rounds, size_t comparisons);

/// The fewest rounds that give an interval.
size_t rounds_needed(size_t comparisons);

double median(std::vector<double> values);

/// A variant's time in each round; 0 where it sat the round out.
using Samples = std::vector<double>;

/// From the rounds that both took part in.
Estimate estimate_ratio(const Samples& a, const Samples& b, const Criterion& criterion);

struct Place {
    size_t variant;
    size_t rank;          ///< as in RankedVariant
    size_t first_of_rank; ///< the variant that it was held against
    Estimate against_first_of_rank;
};

/// The fastest first. A variant shares a rank until it is shown slower than that rank's first.
/// `typical_ms` orders variants that share no round.
std::vector<Place> rank_variants(const std::vector<Samples>& samples,
                                 const std::vector<double>& typical_ms, const Criterion& criterion);

} // namespace judge
