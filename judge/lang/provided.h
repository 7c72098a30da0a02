#pragma once

// The classes and functions that a problem gives its solutions, besides ListNode and TreeNode.
// Each function takes a signature as `solution_signature` gives it.

#include "lang/outline.h"
#include "model/driver/calling.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// The comment that a starter has above each of these classes.
constexpr std::string_view own_node_comment =
    "LeetCode has its own, so leave this out when you submit there.";

/// The node types whose classes are generated from their fields: all but ListNode, TreeNode and
/// NestedInteger.
std::vector<NodeType> described_node_types(const Signature& solution);

/// Whether the solution needs that class. It does even if only a case's inputs have the type, and
/// no method takes it.
bool needs_node_type(const Signature& solution, const NodeType& type);

/// The problem's hidden API, or null if it has none.
const Api* api_of(const Signature& solution);

/// The same, but also null if the API is one that comes with the judge.
const Api* own_api_of(const Signature& solution);

struct StandIns {
    std::vector<std::string> names;
    std::optional<std::string> note;
};

/// A file may define the problem's API, NestedInteger or Iterator so that it compiles alone. Blanks
/// those, since only the judge's will do.
StandIns blank_stand_ins(std::string& source, const Outline& outline, const Signature& solution);

} // namespace judge
