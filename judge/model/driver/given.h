#pragma once

#include "model/driver/calling.h"
#include "model/nodes/nodes.h"

#include <map>
#include <string>
#include <vector>

namespace judge {

/// What a driver makes of one input: the nodes, and the solution's arguments.
class Given {
public:
    /// An input that is a list, a tree or a graph, or a copy of one.
    struct Structure {
        size_t table;
        NodeId first; ///< its nodes have the numbers from here up to `end`
        NodeId end;

        NodeId size() const { return end - first; }
        NodeId root() const { return first < end ? first : null_node; }
        bool holds(NodeId node) const { return node >= first && node < end; }
    };

    /// An argument that is one node.
    struct NamedNode {
        std::string name;
        size_t table;
        NodeId node;
    };

    /// `calling` is that of the function's solutions, and must outlive it. Throws InputError where
    /// the input does not fit the driver, as when a value names no node.
    Given(const Function& function, const Driver& driver, const Calling& calling,
          std::string_view input);

    const Structure& structure(const std::string& name) const { return structures_.at(name); }
    /// The root of the structure that has the node, or else the node itself.
    NodeId root_above(size_t table, NodeId node) const;

    /// What a runtime is sent; see calling.h.
    std::string runtime_input() const;

    std::vector<Nodes> tables;
    /// Encoded, with node numbers.
    std::vector<std::string> arguments;
    std::vector<std::string> api_inputs;
    std::vector<NamedNode> named_nodes;
    /// The structures that a runtime must report on after the call: those that must be as they
    /// were, and the one that is the answer.
    std::vector<std::string> unchanged;
    std::optional<std::string> output;

private:
    void add_input(const std::string& name, Value value);
    void encode_with_node_numbers(Value value, std::string& bytes);
    std::string make(const Driver::Argument& argument);
    NodeId make_node(const Driver::Argument& argument);
    bool is_list(const std::string& name) const;
    int32_t number(const std::string& name) const;
    std::vector<NodeId> nodes_named(const std::string& values, const Driver::Argument& argument);
    NodeId position_in(const std::string& list, const std::string& position, NodeId lowest,
                       NodeId highest) const;
    void join_lists(const std::vector<std::string>& operands);

    const Calling& calling_;
    std::map<std::string, Value> inputs_;
    std::map<std::string, std::string> passed_;
    std::map<std::string, Structure> structures_;
};

/// Throws InputError if the signature's driver cannot make arguments of that input.
void require_fit_for_driver(const Signature& signature, std::string_view input);

/// Throws InputError if the answer stands for a node that the input does not have.
void require_possible_answer(const Signature& signature, std::string_view input, Value answer);

} // namespace judge
