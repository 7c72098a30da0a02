#pragma once

// A value of the kind Node as a Datum: a list of its nodes' values, each with a `link`.
//
//   a list, a binary tree    as a ListNode or a TreeNode; `link` is where a free link leads
//   an n-ary or a quad tree  `link` is the parent
//   a NestedInteger          the same; `children` is 1 for a list
//   a multilevel list        `link` is the node that it is the child of, if it starts a level
//   a graph                  `link` is its first neighbour, and each bit of `children` joins it to
//                            one of the 8 nodes before it. Other edges are lost
//
// Any links and bits give a sound structure, so a Datum may be changed freely.

#include "constraints/datum.h"

namespace judge {

/// The kind that constraints take it for.
Type::Kind constrained_kind(const Type& nodes);

/// Whether a Datum holds all of a node's values.
bool fits_in_datum(const NodeType& type);

Datum decode_node_datum(Value value);
void encode_node_datum(const Type& type, const Datum& datum, std::string& bytes);

} // namespace judge
