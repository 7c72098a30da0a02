#pragma once

// Nodes as pages write them. docs/drivers.md gives the notation of each layout.

#include "model/json.h"
#include "model/nodes/nodes.h"

namespace judge {

/// Throws TextError where `json` is no structure of that type.
Nodes read_nodes(const NodeType& type, Json json);

/// Of a table that `nodes_of` gave. Stops soon after `limit` bytes.
void append_nodes_json(const Nodes& nodes, size_t limit, std::string& out);

} // namespace judge
