#include "constraints/properties.h"

#include "constraints/disjoint_sets.h"

#include <bit>

namespace judge {
namespace {

bool all_distinct(const Rule& rule, Evaluator& evaluator) {
    std::vector<uint64_t> keys;
    evaluator.for_each(rule.within, [&] {
        if (const auto key = distinct_key(rule, evaluator)) {
            keys.push_back(*key);
        }
        return true;
    });
    std::ranges::sort(keys);
    return std::ranges::adjacent_find(keys) == keys.end();
}

bool is_in_order(const Rule& rule, Evaluator& evaluator) {
    size_t rises = 0;
    size_t falls = 0;
    size_t repeats = 0;
    const Datum* first = nullptr;
    const Datum* last = nullptr;
    evaluator.for_each(rule.within, [&] {
        const Datum* const item = evaluator.complete(rule.operands[0]);
        if (item == nullptr || !evaluator.applies(rule)) {
            return true;
        }
        if (last == nullptr) {
            first = item;
        } else if (item->number == last->number) {
            ++repeats;
        } else {
            ++(item->number > last->number ? rises : falls);
        }
        last = item;
        return true;
    });
    switch (rule.kind) {
    case Rule::Kind::Sorted: return falls == 0;
    case Rule::Kind::Increasing: return falls + repeats == 0;
    case Rule::Kind::NonIncreasing: return rises == 0;
    case Rule::Kind::Decreasing: return rises + repeats == 0;
    default: return falls == 0 || (falls == 1 && last->number <= first->number);
    }
}

std::vector<uint64_t> fingerprints_of(const Datum& list) {
    std::vector<uint64_t> all(list.items.size());
    std::ranges::transform(list.items, all.begin(), &Datum::fingerprint);
    return all;
}

bool are_anagrams(const Datum& a, const Datum& b) {
    std::vector<uint64_t> first = fingerprints_of(a);
    std::vector<uint64_t> second = fingerprints_of(b);
    std::ranges::sort(first);
    std::ranges::sort(second);
    return first == second;
}

bool is_palindrome(const Datum& list) {
    const std::vector<uint64_t> items = fingerprints_of(list);
    return std::equal(items.begin(), items.end(), items.rbegin());
}

bool is_mountain(const Datum& list) {
    const auto peak = std::ranges::adjacent_find(list.items, std::greater_equal(), &Datum::number);
    return peak != list.items.begin() && peak != list.items.end() &&
           std::ranges::adjacent_find(peak, list.items.end(), std::less_equal(), &Datum::number) ==
               list.items.end();
}

bool is_balanced(const Datum& text) {
    int64_t depth = 0;
    for (size_t i = 0; i < text.items.size() && depth >= 0; ++i) {
        depth += (text.items[i].number == '(' ? 1 : 0) - (text.items[i].number == ')' ? 1 : 0);
    }
    return depth == 0;
}

bool is_single_spaced(const Datum& text) {
    Number previous = ' ';
    for (const Datum& character : text.items) {
        if (character.number == ' ' && previous == ' ') {
            return false;
        }
        previous = character.number;
    }
    return text.items.empty() || previous != ' ';
}

/// Tells rows of edges from each node's list of neighbours, which could otherwise pass for them by
/// chance.
bool is_edge_list(const Datum& rows) {
    return std::ranges::all_of(rows.items, [](const Datum& row) { return row.items.size() >= 2; });
}

/// The edges between the nodes that occur, numbered from 0 in their order.
struct Graph {
    explicit Graph(const Datum& rows) {
        std::vector<double> nodes;
        for (const Datum& row : rows.items) {
            if (row.items.size() >= 2) {
                nodes.insert(nodes.end(), {static_cast<double>(row.items[0].number),
                                           static_cast<double>(row.items[1].number)});
            }
        }
        const std::vector<double> ends = nodes;
        std::ranges::sort(nodes);
        nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
        node_count = nodes.size();
        const auto number_of = [&](double node) {
            return static_cast<size_t>(std::ranges::lower_bound(nodes, node) - nodes.begin());
        };
        for (size_t i = 0; i < ends.size(); i += 2) {
            edges.emplace_back(number_of(ends[i]), number_of(ends[i + 1]));
        }
    }

    std::vector<std::pair<size_t, size_t>> edges;
    size_t node_count = 0;
};

bool spans_nodes(Rule::Kind kind, const Datum& rows, Number node_count) {
    const Graph graph(rows);
    DisjointSets sets(graph.node_count);
    std::vector<bool> has_parent(graph.node_count);
    for (const auto& [from, to] : graph.edges) {
        const bool joins = sets.join(from, to);
        if ((kind != Rule::Kind::Connected && !joins) ||
            (kind == Rule::Kind::DirectedTree && (to == 0 || has_parent[to]))) {
            return false;
        }
        has_parent[to] = true;
    }
    return sets.count() <= 1 && is_edge_list(rows) &&
           static_cast<Number>(std::max<size_t>(graph.node_count, 1)) == node_count;
}

bool lists_parents(const Datum& list) {
    DisjointSets sets(list.items.size());
    for (size_t node = 1; node < list.items.size(); ++node) {
        const Number parent = list.items[node].number;
        if (parent < 0 || parent >= static_cast<Number>(list.items.size()) ||
            !sets.join(node, static_cast<size_t>(parent))) {
            return false;
        }
    }
    return true;
}

bool is_search_tree(const Datum& tree) {
    const std::vector<size_t> order = TreeLinks(tree).in_order();
    return std::ranges::adjacent_find(order, [&](size_t a, size_t b) {
               return tree.items[a].number >= tree.items[b].number;
           }) == order.end();
}

bool is_complete_tree(const Datum& tree) {
    const TreeLinks links(tree);
    const auto expected = [&](size_t child) { return child < tree.items.size() ? child : 0; };
    for (size_t i = 0; i < tree.items.size(); ++i) {
        if (links.left[i] != expected(2 * i + 1) || links.right[i] != expected(2 * i + 2)) {
            return false;
        }
    }
    return true;
}

bool is_full_tree(const Datum& tree) {
    return std::ranges::none_of(tree.items, [](const Datum& node) {
        return node.children == Datum::has_left || node.children == Datum::has_right;
    });
}

bool list_has_property(const Rule& rule, const Datum& list, Evaluator& evaluator) {
    switch (rule.kind) {
    case Rule::Kind::Anagram: {
        const Datum* const other = evaluator.complete(rule.operands[1]);
        return other == nullptr || are_anagrams(list, *other);
    }
    case Rule::Kind::Palindrome: return is_palindrome(list);
    case Rule::Kind::Mountain: return is_mountain(list);
    case Rule::Kind::Balanced: return is_balanced(list);
    case Rule::Kind::SingleSpaced: return is_single_spaced(list);
    case Rule::Kind::Acyclic: return is_edge_list(list) && !has_directed_cycle(list);
    case Rule::Kind::Parents: return lists_parents(list);
    case Rule::Kind::SearchTree: return is_search_tree(list);
    case Rule::Kind::CompleteTree: return is_complete_tree(list);
    case Rule::Kind::PerfectTree:
        return is_complete_tree(list) && std::has_single_bit(list.items.size() + 1);
    case Rule::Kind::FullTree: return is_full_tree(list);
    default: return spans_nodes(rule.kind, list, evaluator.value(rule.operands[1]).low);
    }
}

} // namespace

std::optional<uint64_t> distinct_key(const Rule& rule, Evaluator& evaluator) {
    if (!evaluator.applies(rule)) {
        return std::nullopt;
    }
    constexpr uint64_t spread = 0x9E3779B97F4A7C15;
    uint64_t key = 0;
    for (const Expression& operand : rule.operands) {
        const Datum* const item = evaluator.complete(operand);
        if (item == nullptr) {
            return std::nullopt;
        }
        key = (rule.kind == Rule::Kind::Distinct ? key * spread : key) + item->fingerprint();
    }
    return key;
}

bool has_directed_cycle(const Datum& edges) {
    Graph graph(edges);
    std::ranges::sort(graph.edges);
    std::vector<size_t> incoming(graph.node_count);
    for (const auto& [from, to] : graph.edges) {
        ++incoming[to];
    }
    std::vector<size_t> freed;
    for (size_t node = 0; node < graph.node_count; ++node) {
        if (incoming[node] == 0) {
            freed.push_back(node);
        }
    }
    for (size_t i = 0; i < freed.size(); ++i) {
        const size_t node = freed[i];
        for (auto edge = std::ranges::lower_bound(graph.edges, std::pair{node, size_t{0}});
             edge != graph.edges.end() && edge->first == node; ++edge) {
            if (--incoming[edge->second] == 0) {
                freed.push_back(edge->second);
            }
        }
    }
    return freed.size() < graph.node_count;
}

bool holds_here(const Rule& rule, Evaluator& evaluator) {
    switch (rule.kind) {
    case Rule::Kind::Formula: return !evaluator.is_broken(rule);
    case Rule::Kind::Distinct:
    case Rule::Kind::DistinctUnordered: return all_distinct(rule, evaluator);
    case Rule::Kind::Sorted:
    case Rule::Kind::Increasing:
    case Rule::Kind::NonIncreasing:
    case Rule::Kind::Decreasing:
    case Rule::Kind::Rotated: return is_in_order(rule, evaluator);
    default: break;
    }
    const Datum* const list = evaluator.complete(rule.operands[0]);
    return list == nullptr || !evaluator.applies(rule) || list_has_property(rule, *list, evaluator);
}

} // namespace judge
