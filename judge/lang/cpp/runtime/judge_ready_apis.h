#pragma once

// The hidden APIs that come with the judge.

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace judge_ready {

template <class Item> const Item& item_at(const std::vector<Item>& items, int index) {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
        throw std::invalid_argument(std::to_string(index) + " is not from 0 to " +
                                    std::to_string(static_cast<int>(items.size()) - 1) + ".");
    }
    return items[static_cast<std::size_t>(index)];
}

class VersionControl {
public:
    explicit VersionControl(int bad) : bad_(bad) {}
    bool isBadVersion(int version) const { return version >= bad_; }

private:
    int bad_;
};

class GuessGame {
public:
    explicit GuessGame(int pick) : pick_(pick) {}
    int guess(int num) const { return (pick_ > num ? 1 : 0) - (pick_ < num ? 1 : 0); }

private:
    int pick_;
};

class Relation {
public:
    explicit Relation(std::vector<std::vector<int>> graph) : graph_(std::move(graph)) {}
    bool knows(int a, int b) const { return item_at(item_at(graph_, a), b) != 0; }

private:
    std::vector<std::vector<int>> graph_;
};

class MountainArray {
public:
    explicit MountainArray(std::vector<int> values) : values_(std::move(values)) {}
    int get(int index) const { return item_at(values_, index); }
    int length() const { return static_cast<int>(values_.size()); }

private:
    std::vector<int> values_;
};

} // namespace judge_ready
