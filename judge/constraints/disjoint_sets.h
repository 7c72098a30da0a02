#pragma once

#include <numeric>
#include <vector>

namespace judge {

/// Which of the nodes 0 to `count` - 1 are joined.
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : parents_(count), sets_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The lowest node of its set.
    size_t first_of(size_t node) {
        while (parents_[node] != node) {
            node = parents_[node] = parents_[parents_[node]];
        }
        return node;
    }

    /// False if they were joined already.
    bool join(size_t a, size_t b) {
        a = first_of(a);
        b = first_of(b);
        parents_[std::max(a, b)] = std::min(a, b);
        sets_ -= a != b ? 1 : 0;
        return a != b;
    }

    size_t count() const { return sets_; }

private:
    std::vector<size_t> parents_;
    size_t sets_;
};

} // namespace judge
