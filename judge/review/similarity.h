#pragma once

// Which solutions to one problem, in one language, are suspiciously alike. docs/similarity.md gives
// the method.

#include "review/fingerprints.h"

#include <vector>

namespace judge {

/// The positions of solutions that are the same but for names, comments, layout and order, where
/// they are so many that `SimilarityIndex` takes all their code for common property.
std::vector<std::vector<size_t>>
large_groups_of_same(const std::vector<std::vector<Fingerprint>>& solutions,
                     const std::vector<Fingerprint>& starter);

class SimilarityIndex {
public:
    struct Pair {
        size_t a; ///< positions among the solutions; a < b
        size_t b;
        /// From 0 to 1: how much of the unusual code in the two is in both.
        double score;
    };

    /// Each is what `fingerprints_of` gives.
    SimilarityIndex(std::vector<std::vector<Fingerprint>> solutions,
                    const std::vector<Fingerprint>& starter);

    /// The most alike first, and at most `limit` of them.
    std::vector<Pair> suspicious_pairs(size_t limit) const;

    /// Whether it is among what the two share, and counts.
    bool is_evidence(const Pair& pair, Fingerprint print) const;

private:
    /// A fingerprint in the upper half, and a solution's position in the lower.
    using Holding = uint64_t;

    /// Each shared fingerprint that counts, with each solution that holds it; in rising order. A
    /// fingerprint does not count if it is the starter's, or that of much of the class.
    std::vector<Holding> holdings_;
    /// For each of those: its weight, which is the same for all holders.
    std::vector<float> weights_;
    /// For each solution: its positions in those two, and the weight of all that counts in it,
    /// shared or not.
    std::vector<std::vector<uint32_t>> held_;
    std::vector<double> totals_;
};

} // namespace judge
