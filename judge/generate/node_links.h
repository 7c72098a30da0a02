#pragma once

#include "constraints/datum.h"
#include "generate/chooser.h"

namespace judge {

/// Gives the nodes of a value of the kind Node their links (constraints/node_datum.h): those of
/// `wanted`, as far as it has nodes.
void choose_links(Datum& nodes, const NodeType& type, const Datum* wanted, Chooser& chooser);

} // namespace judge
