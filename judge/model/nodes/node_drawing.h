#pragma once

#include "model/nodes/nodes.h"

#include <map>
#include <string>
#include <vector>

namespace judge {

/// A line for each node below the roots, with `marks` beside theirs. Of many nodes it draws those
/// near the marks. The structure may have any fault.
std::string draw_nodes(const Nodes& nodes, const std::vector<NodeId>& roots,
                       const std::map<NodeId, std::string>& marks);

} // namespace judge
