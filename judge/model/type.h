#pragma once

#include "model/nodes/node_type.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// The type of a parameter or an answer.
struct Type {
    /// Code that treats kinds differently does so in a switch without a default.
    enum class Kind {
        Void,
        Integer,
        Long,
        Double,
        Boolean,
        Character,
        String,
        List,
        ListNode,
        TreeNode,
        /// Of any other class of nodes, which `described_nodes` gives.
        Node,
        /// A fixed row of values: a call's arguments, or the results of a sequence of calls.
        Tuple,
    };

    /// How a List is written and passed.
    enum class Style {
        List,
        Array,    ///< `T[]` rather than `list<T>`; only Java tells them apart
        Iterator, ///< of integers, for a solution to go through with `hasNext` and `next`
        Optional, ///< of at most one integer, written as that or as null
    };

    Kind kind = Kind::Void;
    std::vector<Type> items{}; ///< a List's one item type, or a Tuple's
    Style style = Style::List;
    std::shared_ptr<const NodeType> described_nodes{};

    static Type of_nodes(NodeType type);

    bool is(Kind other) const { return kind == other; }
    /// Whether this type or one inside it is of that kind.
    bool holds(Kind other) const;
    bool is_nodes() const { return is(Kind::ListNode) || is(Kind::TreeNode) || is(Kind::Node); }
    /// A list, a tree or a graph, and not a record or a NestedInteger.
    bool is_linked_nodes() const { return is_nodes() && !node_type().is_value_in_cpp(); }
    bool holds_nodes() const;
    /// Without the lists around it.
    const Type& innermost() const { return is(Kind::List) ? items[0].innermost() : *this; }
    /// Only if `is_nodes`.
    const NodeType& node_type() const;
    /// Whether a method can change an argument of this type so that its caller sees it.
    bool can_change_in_place() const;
    /// As written in a problem file.
    std::string name() const;
};

constexpr size_t max_nesting = 64;

/// Every kind, in order.
const std::vector<Type::Kind>& all_kinds();

/// The kinds that hold a value and have a name of their own, such as "integer".
std::vector<Type::Kind> named_kinds();

/// Reads a name such as "list<integer[]>". Throws InputError for a type that cannot be judged.
Type parse_type(std::string_view name);

} // namespace judge
