#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// A class of nodes, described by its fields. The names of its links give its layout.
struct NodeType {
    enum class Layout {
        Single,     ///< no links: a record
        List,       ///< next
        Multilevel, ///< next and child
        BinaryTree, ///< left and right
        QuadTree,   ///< topLeft, topRight, bottomLeft and bottomRight
        NaryTree,   ///< children
        Graph,      ///< neighbors
        Nested,     ///< NestedInteger
    };

    enum class Role {
        Integer,
        Boolean,
        Character,
        Branch,    ///< a link that the layout is made of
        Branches,  ///< a list of them; always the last field
        Back,      ///< `prev` or `parent`, which the layout settles
        LevelNext, ///< `next` in a tree: null as given, and the neighbour to the right in an answer
        FreeLink,  ///< to any node, as `random` is
    };

    struct Field {
        std::string name;
        Role role;

        bool is_value() const;
        bool operator==(const Field&) const = default;
    };

    std::string name;
    std::vector<Field> fields;
    Layout layout;

    bool operator==(const NodeType&) const = default;

    std::optional<size_t> find(std::string_view field) const;
    /// The same for a field that it is known to have.
    size_t position_of(std::string_view field) const;
    /// The positions of the fields that have that role.
    std::vector<size_t> fields_of(Role role) const;
    std::vector<size_t> value_fields() const;
    /// How many numbers a node has before its list of branches.
    size_t fixed_size() const;
    /// The field that a node's number at `slot` belongs to.
    const Field& field_at(size_t slot) const;

    bool is_chain() const { return layout == Layout::List || layout == Layout::Multilevel; }
    /// C++ holds it by value, and not through a pointer.
    bool is_value_in_cpp() const { return layout == Layout::Single || layout == Layout::Nested; }
    /// "list", "tree" or "graph".
    const char* noun() const;
    /// As written in a problem file: "Node(val,next,random)".
    std::string spelling() const;
};

const NodeType& list_node_type();
const NodeType& tree_node_type();
const NodeType& nested_integer_type();

/// Whether a field of that name is a link without being declared one.
bool is_known_link(std::string_view field);

/// Reads a spelling with fields in parentheses. Throws InputError.
NodeType parse_node_type(std::string_view spelling);

} // namespace judge
