#pragma once

// Wrong answers to a problem that has a driver.

#include "model/problem.h"

#include <optional>
#include <string>

namespace judge {

/// For an answer that is one of the given nodes. Nothing for any other.
std::optional<std::string> explain_wrong_node(const Signature& signature, std::string_view input,
                                              Value expected, Value actual);

/// Says where two different values of the kind Node first differ, and draws both.
std::string explain_node_difference(Value expected, Value actual);

/// A paragraph that draws the nodes which the solution was given, where the input as it is written
/// does not show them well. Else empty.
std::string given_nodes_paragraph(const Signature& signature, std::string_view input);

} // namespace judge
