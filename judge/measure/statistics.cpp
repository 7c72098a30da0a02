#include "measure/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace judge {
namespace {

constexpr double false_alarm_rate = 0.05;

/// The evidence against "either side wins a round as often as the other": the likelihood ratio of
/// the outcome, averaged over four chances of winning. Its expectation is 1 if the sides are equal,
/// so it ever reaches 1/p with a probability of at most p, however often one looks.
double evidence(size_t rounds, size_t wins) {
    const auto won = static_cast<double>(wins);
    const auto lost = static_cast<double>(rounds - wins);
    double total = wins == rounds ? std::exp2(won) : 0; // for a side that always wins
    for (const double advantage : {1.0 / 8, 1.0 / 3, 2.0 / 3}) {
        total += std::exp(won * std::log1p(advantage) + lost * std::log1p(-advantage));
    }
    return total / 4;
}

} // namespace

std::optional<size_t> decisive_count(size_t rounds, size_t comparisons) {
    const double threshold = 2 * static_cast<double>(comparisons) / false_alarm_rate;
    const auto counts = std::views::iota(rounds / 2 + 1, rounds + 1);
    const auto first = std::ranges::partition_point(
        counts, [&](size_t wins) { return evidence(rounds, wins) < threshold; });
    return first != counts.end() ? std::optional(*first) : std::nullopt;
}

size_t rounds_needed(size_t comparisons) {
    size_t rounds = 1;
    while (!decisive_count(rounds, comparisons)) {
        ++rounds;
    }
    return rounds;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Estimate estimate_ratio(const Samples& a, const Samples& b, const Criterion& criterion) {
    std::vector<double> logs;
    for (size_t round = 0; round < std::min(a.size(), b.size()); ++round) {
        if (a[round] > 0 && b[round] > 0) {
            logs.push_back(std::log(b[round] / a[round]));
        }
    }
    std::ranges::sort(logs);
    Estimate estimate{.ratio = std::exp(median(logs)),
                      .rounds = logs.size(),
                      .margin_percent = criterion.margin_percent};
    const double margin = 1 + criterion.margin_percent / 100;
    if (const auto count = decisive_count(logs.size(), criterion.comparisons)) {
        estimate.low = std::exp(logs[logs.size() - *count]);
        estimate.high = std::exp(logs[*count - 1]);
        if (estimate.low > margin) {
            estimate.outcome = Outcome::Slower;
        } else if (estimate.high < 1 / margin) {
            estimate.outcome = Outcome::Faster;
        } else if (estimate.low >= 1 / margin && estimate.high <= margin) {
            estimate.outcome = Outcome::Equivalent;
        }
    }
    return estimate;
}

std::vector<Place> rank_variants(const std::vector<Samples>& samples,
                                 const std::vector<double>& typical_ms,
                                 const Criterion& criterion) {
    const auto against = [&](size_t a, size_t b) {
        return estimate_ratio(samples[a], samples[b], criterion);
    };
    std::vector<size_t> order(samples.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t variant) { return typical_ms[variant]; });
    // Paired rounds overrule typical times, which drift. They need not be transitive, so this is
    // an insertion sort, which any comparison leaves well defined.
    for (size_t i = 1; i < order.size(); ++i) {
        for (size_t j = i; j > 0 && against(order[j - 1], order[j]).ratio < 1; --j) {
            std::swap(order[j - 1], order[j]);
        }
    }

    std::vector<Place> places;
    size_t rank = 1;
    for (size_t position = 0; position < order.size(); ++position) {
        const size_t variant = order[position];
        const size_t first_of_rank = order[rank - 1];
        const Estimate estimate = against(first_of_rank, variant);
        if (estimate.outcome == Outcome::Slower) {
            rank = position + 1;
        }
        const bool is_known = estimate.has_interval() || variant == first_of_rank;
        places.push_back({variant, is_known ? rank : 0, first_of_rank, estimate});
    }
    if (places.size() > 1 && places[1].rank == 0) {
        places[0].rank = 0;
    }
    return places;
}

} // namespace judge
