#pragma once

// Nodes as a table, in which a link is the number of a row. Any structure fits, also a wrong one.

#include "model/nodes/node_type.h"
#include "model/value.h"

#include <cstdint>
#include <vector>

namespace judge {

using NodeId = int32_t;
constexpr NodeId null_node = -1;

struct Nodes {
    /// A number for each field, and then the list of branches if the type has one.
    using Row = std::vector<int32_t>;

    const NodeType* type;
    std::vector<Row> rows{};

    NodeId size() const { return static_cast<NodeId>(rows.size()); }
    /// Only for a table that holds one structure.
    NodeId root() const { return rows.empty() ? null_node : 0; }
    Row& operator[](NodeId node) { return rows[static_cast<size_t>(node)]; }
    const Row& operator[](NodeId node) const { return rows[static_cast<size_t>(node)]; }

    /// Adds a node without links, whose first value is `value`.
    NodeId add(int32_t value = 0);
    /// Adds another table's nodes, and returns what its root has become.
    NodeId append(const Nodes& other);

    /// Of its first field that is a value.
    int32_t value_of(NodeId node) const;
    /// Its values for a message, or "null".
    std::string label(NodeId node) const;
    /// Where the links that make its layout lead, nulls too.
    std::vector<NodeId> branches_of(NodeId node) const;
    /// All that any link leads to from `first`, itself included, the nearest first.
    std::vector<NodeId> reachable_from(NodeId first) const;

    /// Sets `prev` and `parent` from the branches.
    void link_back();
};

/// The table for a ListNode, a TreeNode or a Node. The rows are in the order in which a page writes
/// them.
Nodes nodes_of(Value value);

/// The nodes below `root` in that order, with the nulls that a page writes between them. The
/// structure must have no fault; see node_faults.h.
std::vector<NodeId> written_places(const Nodes& nodes, NodeId root);

/// Appends such a structure as a value of `type`.
void encode_nodes(const Type& type, const Nodes& nodes, NodeId root, std::string& bytes);

/// As a list of lists of integers.
void put_rows(std::string& bytes, const std::vector<Nodes::Row>& rows);
std::vector<Nodes::Row> take_rows(std::string_view& bytes);

} // namespace judge
