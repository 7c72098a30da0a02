#include "generate/graph_repairs.h"

#include "constraints/disjoint_sets.h"

#include <algorithm>

namespace judge {
namespace {

size_t choose_earlier(size_t count, Chooser& chooser) {
    return static_cast<size_t>(
        chooser.choose({Choice::Kind::Attachment, 0, static_cast<int64_t>(count) - 1}));
}

/// Makes each edge lead away from the node `first`.
void direct_from_root(Datum& edges, Number first) {
    std::vector<std::vector<Datum*>> touching(edges.items.size() + 1);
    const auto node_at = [&](const Datum& edge, size_t end) {
        return static_cast<size_t>(edge.items[end].number - first);
    };
    for (Datum& edge : edges.items) {
        touching[node_at(edge, 0)].push_back(&edge);
        touching[node_at(edge, 1)].push_back(&edge);
    }
    std::vector<std::pair<size_t, const Datum*>> waiting{{0, nullptr}};
    while (!waiting.empty()) {
        const auto [node, entered_by] = waiting.back();
        waiting.pop_back();
        for (Datum* edge : touching[node]) {
            if (edge == entered_by) {
                continue;
            }
            if (node_at(*edge, 0) != node) {
                std::swap(edge->items[0], edge->items[1]);
            }
            waiting.emplace_back(node_at(*edge, 1), edge);
        }
    }
}

} // namespace

void connect_nodes(Datum& edges, Rule::Kind kind, Number first, Number count, bool keeps_edges,
                   Chooser& chooser) {
    const auto is_short = [](const Datum& edge) { return edge.items.size() < 2; };
    const auto spare_edges = static_cast<Number>(edges.items.size()) - (count - 1);
    if (count < 1 || spare_edges < 0 || (spare_edges > 0 && kind != Rule::Kind::Connected) ||
        std::ranges::any_of(edges.items, is_short)) {
        return;
    }
    DisjointSets sets(static_cast<size_t>(count));
    std::vector<Datum*> unused;
    for (Datum& edge : edges.items) {
        const Number a = edge.items[0].number - first;
        const Number b = edge.items[1].number - first;
        if (!keeps_edges || std::min(a, b) < 0 || std::max(a, b) >= count ||
            !sets.join(static_cast<size_t>(a), static_cast<size_t>(b))) {
            unused.push_back(&edge);
        }
    }
    std::vector<size_t> parts;
    for (size_t node = 0; node < static_cast<size_t>(count); ++node) {
        if (sets.first_of(node) == node) {
            parts.push_back(node);
        }
    }
    if (!keeps_edges && chooses_to(chooser)) {
        shuffle_from(0, parts, chooser);
        shuffle_from(0, unused, chooser);
    }
    for (size_t i = 1; i < parts.size(); ++i) {
        std::vector<Datum>& ends = unused[i - 1]->items;
        const auto [low, high] = std::minmax(parts[choose_earlier(i, chooser)], parts[i]);
        const bool rises = ends[0].number <= ends[1].number; // as a rule such as u < v may ask
        ends[0].number = first + static_cast<Number>(rises ? low : high);
        ends[1].number = first + static_cast<Number>(rises ? high : low);
    }
    if (kind == Rule::Kind::DirectedTree) {
        direct_from_root(edges, first);
    }
}

void break_cycles(Datum& edges, Chooser& chooser) {
    // Multiplying by an odd number puts all nodes in some order, and 1 keeps their own.
    const auto factor = static_cast<uint64_t>(
        chooses_to(chooser) ? chooser.choose({Choice::Kind::Other, 0, INT64_MAX}) | 1 : 1);
    const auto rank_of = [&](const Datum& node) {
        return factor * static_cast<uint64_t>(static_cast<int64_t>(node.number));
    };
    for (Datum& edge : edges.items) {
        if (edge.items.size() >= 2 && rank_of(edge.items[0]) > rank_of(edge.items[1])) {
            std::swap(edge.items[0], edge.items[1]);
        }
    }
}

void attach_to_root(Datum& parents, bool keeps_parents, Chooser& chooser) {
    const size_t count = parents.items.size();
    DisjointSets sets(count);
    std::vector<size_t> roots{0};
    for (size_t node = 1; node < count; ++node) {
        const Number parent = parents.items[node].number;
        if (!keeps_parents || parent < 0 || parent >= static_cast<Number>(count) ||
            !sets.join(node, static_cast<size_t>(parent))) {
            roots.push_back(node);
        }
    }
    if (!keeps_parents && chooses_to(chooser)) {
        shuffle_from(1, roots, chooser);
    }
    for (size_t i = 1; i < roots.size(); ++i) {
        parents.items[roots[i]].number = static_cast<Number>(roots[choose_earlier(i, chooser)]);
    }
}

} // namespace judge
