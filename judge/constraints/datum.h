#pragma once

// An input taken apart, so that it can be looked into, changed, or made a piece at a time.

#include "model/signature.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// Holds every 64-bit integer and every double exactly.
using Number = long double;

/// A number, or a list. Strings, linked lists and trees are lists too, the last in level order.
struct Datum {
    enum class State : uint8_t {
        Open,     ///< not chosen yet
        Sized,    ///< a list whose length is chosen, but not all its items
        Complete, ///< all of it is there
        Absent,   ///< the argument of a call that has no such parameter
    };
    static constexpr uint8_t has_left = 1;
    static constexpr uint8_t has_right = 2;
    static constexpr int32_t no_link = -1;

    Number number = 0;
    std::vector<Datum> items{};
    State state = State::Open;
    uint8_t children = 0;   ///< of a tree's node
    int32_t link = no_link; ///< of a Node; see node_datum.h

    static Datum of(Number value) { return {.number = value, .state = State::Complete}; }
    static Datum of_text(std::string_view text);

    bool is_complete() const { return state == State::Complete; }
    /// Equal for equal values, and otherwise all but certainly not.
    uint64_t fingerprint() const;
};

using Arguments = std::vector<Datum>;

/// The children of each node of a tree, by position; 0 for none.
struct TreeLinks {
    explicit TreeLinks(const Datum& tree);

    /// The positions of the nodes from left to right.
    std::vector<size_t> in_order() const;

    std::vector<size_t> left;
    std::vector<size_t> right;
};

/// Of a binary tree, or of one whose nodes link to their parents.
size_t height_of(const Datum& tree);

} // namespace judge
