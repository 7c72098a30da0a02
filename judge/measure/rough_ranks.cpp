#include "measure/rough_ranks.h"

#include <algorithm>

namespace judge {
namespace {

/// Runs of one program beside other work often differ by this factor, and this much more.
constexpr double narrowest_factor = 1.3;
constexpr double slack_ms = 0.25;
/// Nobody shares a rank with a solution that is this much faster.
constexpr double widest_factor = 1.8;

/// Of the rank that begins at `first`. It is at the largest gap between those two factors, so that
/// equal solutions stay together.
size_t end_of_rank(const std::vector<TimedOnce>& timed, size_t first) {
    const auto is_within = [&](size_t i, double factor) {
        return timed[i].ms <= factor * timed[first].ms + slack_ms;
    };
    if (is_within(timed.size() - 1, widest_factor)) {
        return timed.size();
    }
    size_t end = first + 1;
    double largest_gap = 0;
    for (size_t i = first + 1; is_within(i - 1, widest_factor); ++i) {
        const double gap = (timed[i].ms + slack_ms) / (timed[i - 1].ms + slack_ms);
        if (!is_within(i, narrowest_factor) && gap > largest_gap) {
            largest_gap = gap;
            end = i;
        }
    }
    return end;
}

const RankedVariant* placed_in(const Ranking& leaders, const std::string& name) {
    const auto found = std::ranges::find(leaders.variants, name, &RankedVariant::solution);
    return found != leaders.variants.end() && found->rank > 0 ? &*found : nullptr;
}

} // namespace

std::vector<std::pair<size_t, Rank>> rough_ranks(const std::vector<TimedOnce>& timed,
                                                 const Ranking& leaders) {
    std::vector<std::pair<size_t, Rank>> ranks;
    while (ranks.size() < timed.size()) {
        const size_t first = ranks.size();
        for (size_t i = first, end = end_of_rank(timed, first); i < end; ++i) {
            const double ratio = timed[0].ms > 0 ? timed[i].ms / timed[0].ms : 1;
            ranks.emplace_back(i, Rank{first + 1, timed.size(), ratio, false});
        }
    }

    std::vector<std::pair<const RankedVariant*, size_t>> compared;
    for (size_t i = 0; i < timed.size(); ++i) {
        const RankedVariant* const variant = placed_in(leaders, timed[i].name);
        if (variant == nullptr) {
            compared.resize(ranks[i].second.place - 1);
            break;
        }
        compared.emplace_back(variant, i);
    }
    std::ranges::sort(compared); // into the comparison's order
    for (size_t i = 0; i < compared.size(); ++i) {
        const auto [variant, position] = compared[i];
        const bool shares_rank = i > 0 && variant->rank == compared[i - 1].first->rank;
        ranks[i] = {position, Rank{shares_rank ? ranks[i - 1].second.place : i + 1, timed.size(),
                                   variant->total_ms() / compared[0].first->total_ms(), true}};
    }
    for (size_t i = std::max<size_t>(compared.size(), 1); i < ranks.size(); ++i) {
        ranks[i].second.ratio = std::max(ranks[i].second.ratio, ranks[i - 1].second.ratio);
    }
    return ranks;
}

} // namespace judge
