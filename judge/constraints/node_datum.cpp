#include "constraints/node_datum.h"

#include "model/nodes/nodes.h"

#include <algorithm>

namespace judge {
namespace {

using Layout = NodeType::Layout;
using Role = NodeType::Role;

/// JSON could not hold a NestedInteger that is much deeper.
constexpr size_t most_nested_levels = 40;
constexpr NodeId edge_bits = 8;

bool is_linked_by_shape(const NodeType& type) {
    return type.layout == Layout::List || type.layout == Layout::BinaryTree;
}

/// Notes in `to` that a branch of the node `from` leads to it.
void note_branch(const Nodes& nodes, NodeId from, size_t side, NodeId to,
                 std::vector<Datum>& items) {
    Datum& own = items[static_cast<size_t>(from)];
    Datum& other = items[static_cast<size_t>(to)];
    switch (nodes.type->layout) {
    case Layout::Single:
    case Layout::List: break;
    case Layout::BinaryTree: own.children |= side == 0 ? Datum::has_left : Datum::has_right; break;
    case Layout::Multilevel:
        other.link = nodes[from][nodes.type->position_of("child")] == to ? from : null_node;
        break;
    case Layout::QuadTree:
    case Layout::NaryTree:
    case Layout::Nested: other.link = from; break;
    case Layout::Graph:
        if (from < to && other.link == null_node) {
            other.link = from;
        } else if (from < to && to - from <= edge_bits) {
            other.children |= static_cast<uint8_t>(1U << (to - from - 1));
        }
    }
}

/// A list has no value. It takes that of an integer, so that what limits those holds for it too.
void note_nested_lists(const Nodes& nodes, std::vector<Datum>& items) {
    const size_t holds_integer = nodes.type->position_of("holdsInteger");
    const auto integer = std::ranges::find_if(
        nodes.rows, [&](const Nodes::Row& row) { return row[holds_integer] != 0; });
    for (size_t i = 0; i < items.size(); ++i) {
        if (nodes.rows[i][holds_integer] == 0) {
            items[i].number = integer == nodes.rows.end() ? 0 : integer->front();
            items[i].children = 1;
        }
    }
}

class NodeLinker {
public:
    NodeLinker(const NodeType& type, const Datum& datum)
        : type_(type), datum_(datum), nodes_{&type} {
        for (const Datum& node : datum.items) {
            nodes_.add(static_cast<int32_t>(node.number));
        }
        if (type.is_value_in_cpp() && datum.items.empty()) {
            nodes_.add();
        }
    }

    Nodes link() {
        switch (type_.layout) {
        case Layout::Single: break;
        case Layout::List:
        case Layout::Multilevel: link_levels(); break;
        case Layout::BinaryTree: link_binary_tree(); break;
        case Layout::QuadTree: link_quad_tree(); break;
        case Layout::NaryTree: link_children(SIZE_MAX); break;
        case Layout::Nested: link_nested(); break;
        case Layout::Graph: link_graph();
        }
        nodes_.link_back();
        for (const size_t field : type_.fields_of(Role::FreeLink)) {
            for (NodeId node = 0; is_linked_by_shape(type_) && node < nodes_.size(); ++node) {
                nodes_[node][field] = std::min(item(node).link, nodes_.size() - 1);
            }
        }
        return std::move(nodes_);
    }

private:
    const Datum& item(NodeId node) const { return datum_.items[static_cast<size_t>(node)]; }

    /// An earlier node, from `lowest` on.
    NodeId parent_of(NodeId node, NodeId lowest = 0) const {
        return std::clamp(item(node).link, lowest, node - 1);
    }

    void link_levels() {
        NodeId first_of_level = 0;
        for (NodeId node = 1; node < nodes_.size(); ++node) {
            if (type_.layout == Layout::Multilevel && item(node).link != null_node) {
                nodes_[parent_of(node, first_of_level)][type_.position_of("child")] = node;
                first_of_level = node;
            } else {
                nodes_[node - 1][type_.position_of("next")] = node;
            }
        }
    }

    void link_binary_tree() {
        const TreeLinks links(datum_);
        const std::vector<size_t> sides = type_.fields_of(Role::Branch);
        const auto node_at = [](size_t at) {
            return at == 0 ? null_node : static_cast<NodeId>(at);
        };
        for (size_t i = 0; i < nodes_.rows.size(); ++i) {
            nodes_.rows[i][sides[0]] = node_at(links.left[i]);
            nodes_.rows[i][sides[1]] = node_at(links.right[i]);
        }
    }

    /// Nodes that make no whole group of four are left out.
    void link_quad_tree() {
        const size_t is_leaf = type_.position_of("isLeaf");
        for (NodeId node = 0; node < nodes_.size(); ++node) {
            nodes_[node][type_.position_of("val")] = item(node).number != 0 ? 1 : 0;
            nodes_[node][is_leaf] = 1;
        }
        NodeId lowest = 0;
        for (NodeId node = 1; node + 4 <= nodes_.size();) {
            const NodeId parent = parent_of(node, lowest);
            lowest = parent + 1;
            nodes_[parent][is_leaf] = 0;
            for (const size_t quarter : type_.fields_of(Role::Branch)) {
                nodes_[parent][quarter] = node++;
            }
        }
    }

    void link_children(size_t most_levels) {
        std::vector<size_t> depths(nodes_.rows.size());
        for (NodeId node = 1; node < nodes_.size(); ++node) {
            auto parent = static_cast<size_t>(parent_of(node));
            parent = depths[parent] < most_levels ? parent : 0;
            depths[static_cast<size_t>(node)] = depths[parent] + 1;
            nodes_.rows[parent].push_back(node);
        }
    }

    void link_nested() {
        link_children(most_nested_levels);
        for (NodeId node = 0; node < std::ssize(datum_.items); ++node) {
            const bool is_list = item(node).children != 0 || !nodes_.branches_of(node).empty();
            nodes_[node][type_.position_of("holdsInteger")] = is_list ? 0 : 1;
            nodes_[node][0] = is_list ? 0 : nodes_[node][0];
        }
    }

    /// Connected and undirected, without loops or repeated edges.
    void link_graph() {
        for (NodeId node = 0; node < nodes_.size(); ++node) {
            nodes_[node][0] = node + 1;
            const auto join_to = [&](NodeId other) {
                nodes_[node].push_back(other);
                nodes_[other].push_back(node);
            };
            if (node > 0) {
                join_to(parent_of(node));
            }
            for (NodeId back = 1; back <= std::min(node, edge_bits); ++back) {
                const bool is_set = (item(node).children & (1U << (back - 1))) != 0;
                if (is_set && node - back != parent_of(node)) {
                    join_to(node - back);
                }
            }
        }
    }

    const NodeType& type_;
    const Datum& datum_;
    Nodes nodes_;
};

} // namespace

Type::Kind constrained_kind(const Type& nodes) {
    if (nodes.node_type().layout == Layout::List) {
        return Type::Kind::ListNode;
    }
    return nodes.node_type().layout == Layout::BinaryTree ? Type::Kind::TreeNode : Type::Kind::Node;
}

bool fits_in_datum(const NodeType& type) {
    const bool is_known = type.layout == Layout::QuadTree || type.layout == Layout::Nested;
    return is_known || (type.layout != Layout::Single && type.value_fields().size() == 1);
}

Datum decode_node_datum(Value value) {
    const Nodes nodes = nodes_of(value);
    Datum list{.state = Datum::State::Complete};
    for (NodeId node = 0; node < nodes.size(); ++node) {
        list.items.push_back(Datum::of(nodes.value_of(node)));
    }
    const std::vector<size_t> free_links = nodes.type->fields_of(Role::FreeLink);
    for (NodeId node = 0; node < nodes.size(); ++node) {
        const std::vector<NodeId> branches = nodes.branches_of(node);
        for (size_t side = 0; side < branches.size(); ++side) {
            if (branches[side] != null_node) {
                note_branch(nodes, node, side, branches[side], list.items);
            }
        }
        if (!free_links.empty() && is_linked_by_shape(*nodes.type)) {
            list.items[static_cast<size_t>(node)].link = nodes[node][free_links[0]];
        }
    }
    if (nodes.type->layout == Layout::Nested) {
        note_nested_lists(nodes, list.items);
    }
    return list;
}

void encode_node_datum(const Type& type, const Datum& datum, std::string& bytes) {
    const Nodes nodes = NodeLinker(type.node_type(), datum).link();
    encode_nodes(type, nodes, nodes.root(), bytes);
}

} // namespace judge
