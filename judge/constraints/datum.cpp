#include "constraints/datum.h"

#include <algorithm>
#include <bit>

namespace judge {
namespace {

uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

} // namespace

Datum Datum::of_text(std::string_view text) {
    Datum list{.state = State::Complete};
    list.items.reserve(text.size());
    for (const char c : text) {
        list.items.push_back(of(static_cast<unsigned char>(c)));
    }
    return list;
}

uint64_t Datum::fingerprint() const {
    // The nearest double and what is left over tell every number apart.
    const auto rounded = static_cast<double>(number);
    const auto rest = static_cast<double>(number - rounded);
    uint64_t hash =
        scramble(std::bit_cast<uint64_t>(rounded + 0.0)) + std::bit_cast<uint64_t>(rest);
    for (const Datum& item : items) {
        hash = scramble(hash + 1) + item.fingerprint();
    }
    return hash;
}

TreeLinks::TreeLinks(const Datum& tree) : left(tree.items.size()), right(tree.items.size()) {
    size_t next = 1;
    for (size_t i = 0; i < tree.items.size(); ++i) {
        left[i] = (tree.items[i].children & Datum::has_left) != 0 ? next++ : 0;
        right[i] = (tree.items[i].children & Datum::has_right) != 0 ? next++ : 0;
    }
}

size_t height_of(const Datum& tree) {
    std::vector<size_t> depths(tree.items.size(), 1);
    const bool is_binary = !tree.items.empty() && tree.items[0].children != 0;
    for (size_t i = 0, next = 1; i < depths.size(); ++i) {
        for (int left = is_binary ? std::popcount(tree.items[i].children) : 0; left > 0; --left) {
            depths[next++] = depths[i] + 1;
        }
        if (!is_binary && i > 0) {
            depths[i] =
                depths[std::min(static_cast<size_t>(std::max(tree.items[i].link, 0)), i - 1)] + 1;
        }
    }
    return depths.empty() ? 0 : std::ranges::max(depths);
}

std::vector<size_t> TreeLinks::in_order() const {
    std::vector<size_t> order;
    std::vector<size_t> waiting;
    const auto descend = [&](size_t node) {
        for (waiting.push_back(node); left[node] != 0; node = left[node]) {
            waiting.push_back(left[node]);
        }
    };
    if (!left.empty()) {
        descend(0);
    }
    while (!waiting.empty()) {
        order.push_back(waiting.back());
        waiting.pop_back();
        if (right[order.back()] != 0) {
            descend(right[order.back()]);
        }
    }
    return order;
}

} // namespace judge
