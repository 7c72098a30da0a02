#include "review/similarity.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace judge {
namespace {

/// Added to the total weight of every solution, so that two with little of their own cannot score
/// high.
constexpr double weight_of_doubt = 10;
/// Anyone may write so short a solution just as others do.
constexpr size_t prints_of_short_solution = 30;
constexpr double lowest_suspicious_score = 0.35;

/// What more solutions than this hold is common property. The ceiling bounds the cost too.
size_t most_holders(size_t solutions) {
    return std::clamp<size_t>(solutions / 4, 4, 50);
}

/// 1 for what at most two solutions hold, and less the more do.
double weight_for(size_t holders) {
    return std::sqrt(2.0 / static_cast<double>(std::max<size_t>(holders, 2)));
}

uint64_t holding_of(Fingerprint print, size_t solution) {
    return uint64_t{print} << 32 | solution;
}

Fingerprint print_in(uint64_t holding) {
    return static_cast<Fingerprint>(holding >> 32);
}

uint32_t solution_in(uint64_t holding) {
    return static_cast<uint32_t>(holding);
}

} // namespace

std::vector<std::vector<size_t>>
large_groups_of_same(const std::vector<std::vector<Fingerprint>>& solutions,
                     const std::vector<Fingerprint>& starter) {
    std::map<std::vector<Fingerprint>, std::vector<size_t>> by_prints;
    for (size_t i = 0; i < solutions.size(); ++i) {
        if (solutions[i].size() > starter.size() + prints_of_short_solution) {
            by_prints[solutions[i]].push_back(i);
        }
    }
    std::vector<std::vector<size_t>> groups;
    for (auto& [prints, group] : by_prints) {
        if (group.size() > most_holders(solutions.size())) {
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

SimilarityIndex::SimilarityIndex(std::vector<std::vector<Fingerprint>> solutions,
                                 const std::vector<Fingerprint>& starter)
    : held_(solutions.size()), totals_(solutions.size(), weight_of_doubt) {
    size_t count = 0;
    for (const std::vector<Fingerprint>& prints : solutions) {
        count += prints.size();
    }
    holdings_.reserve(count);
    for (size_t solution = 0; solution < solutions.size(); ++solution) {
        for (const Fingerprint print : std::exchange(solutions[solution], {})) {
            holdings_.push_back(holding_of(print, solution));
        }
    }
    std::ranges::sort(holdings_);

    // Those that count are moved to the front.
    for (size_t first = 0, end = 0; first < count; first = end) {
        const Fingerprint print = print_in(holdings_[first]);
        while (end < count && print_in(holdings_[end]) == print) {
            ++end;
        }
        if (end - first > most_holders(solutions.size()) ||
            std::ranges::binary_search(starter, print)) {
            continue;
        }
        const double weight = weight_for(end - first);
        for (size_t i = first; i < end; ++i) {
            const uint32_t solution = solution_in(holdings_[i]);
            totals_[solution] += weight;
            if (end - first > 1) {
                held_[solution].push_back(static_cast<uint32_t>(weights_.size()));
                holdings_[weights_.size()] = holdings_[i];
                weights_.push_back(static_cast<float>(weight));
            }
        }
    }
    holdings_.resize(weights_.size());
}

std::vector<SimilarityIndex::Pair> SimilarityIndex::suspicious_pairs(size_t limit) const {
    std::vector<Pair> pairs;
    std::vector<double> in_common(held_.size()); // with `a`, for the later solutions
    for (size_t a = 0; a < held_.size(); ++a) {
        std::vector<size_t> sharers;
        for (const size_t own : held_[a]) {
            for (size_t i = own + 1;
                 i < holdings_.size() && print_in(holdings_[i]) == print_in(holdings_[own]); ++i) {
                const size_t b = solution_in(holdings_[i]);
                if (in_common[b] == 0) {
                    sharers.push_back(b);
                }
                in_common[b] += weights_[own];
            }
        }
        for (const size_t b : sharers) {
            const double score =
                std::exchange(in_common[b], 0) / std::sqrt(totals_[a] * totals_[b]);
            if (score >= lowest_suspicious_score) {
                pairs.push_back({a, b, score});
            }
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), &Pair::score);
    pairs.resize(std::min(pairs.size(), limit));
    return pairs;
}

bool SimilarityIndex::is_evidence(const Pair& pair, Fingerprint print) const {
    return std::ranges::binary_search(holdings_, holding_of(print, pair.a)) &&
           std::ranges::binary_search(holdings_, holding_of(print, pair.b));
}

} // namespace judge
