#pragma once

#include "model/value.h"

#include <string>

namespace judge {

/// A value for a message: rows of characters as a grid, anything else as short JSON.
std::string draw(Value value);

bool is_grid(Value value);

/// Says where two different trees first differ, and draws both around that node.
std::string explain_tree_difference(Value expected, Value actual);

} // namespace judge
