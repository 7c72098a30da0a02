#pragma once

#include "constraints/rule.h"
#include "generate/chooser.h"

namespace judge {

/// Makes `edges` a tree, a directed tree or a connected graph, as `kind` says, on `count` nodes
/// that are numbered from `first`. With `keeps_edges` it changes only those that it must.
void connect_nodes(Datum& edges, Rule::Kind kind, Number first, Number count, bool keeps_edges,
                   Chooser& chooser);

/// Turns edges round so that none of them lie on a cycle.
void break_cycles(Datum& edges, Chooser& chooser);

/// Makes a list of parents a tree whose root is 0.
void attach_to_root(Datum& parents, bool keeps_parents, Chooser& chooser);

/// Shuffles the items from position `first` on.
template <class Item> void shuffle_from(size_t first, std::vector<Item>& items, Chooser& chooser) {
    for (size_t i = first; i + 1 < items.size(); ++i) {
        const int64_t other =
            chooser.choose({Choice::Kind::Other, static_cast<int64_t>(i), std::ssize(items) - 1});
        std::swap(items[i], items[static_cast<size_t>(other)]);
    }
}

inline bool chooses_to(Chooser& chooser) {
    return chooser.choose({Choice::Kind::Other, 0, 1}) == 1;
}

} // namespace judge
