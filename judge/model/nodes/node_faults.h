#pragma once

#include "model/nodes/nodes.h"

#include <optional>
#include <string>

namespace judge {

/// Why some nodes are not the list, tree or graph that their type stands for.
struct NodeFault {
    /// A sentence that calls `node` "the marked node".
    std::string message;
    NodeId node;
    /// Equal for the same mistake, wherever it is made.
    std::string cause;
};

/// The first fault of the structure that starts at `root`, taken as an answer.
std::optional<NodeFault> find_fault(const Nodes& nodes, NodeId root);

/// Follows `forward` from `root` until it is back there, and fills `ring` with the nodes on the
/// way. The link `backward`, if there is one, must go round the other way.
std::optional<NodeFault> follow_ring(const Nodes& nodes, NodeId root, size_t forward,
                                     std::optional<size_t> backward, std::vector<NodeId>& ring);

} // namespace judge
