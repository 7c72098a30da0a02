#pragma once

// The Python for what lang/provided.h describes.

#include "lang/provided.h"

#include <string>
#include <vector>

namespace judge {

std::string python_type(const Type& type);

/// The definition of each class that the signature needs, ListNode and TreeNode too. They use
/// `List` and `Optional`.
std::vector<std::string> python_classes(const Signature& solution);

/// The API as a solution sees it, with bodies that do nothing. Empty without one.
std::string python_api_declarations(const Signature& solution);

/// A module whose names solutions get as built-ins. Among them is the API's own class, as
/// `HiddenApi`; a problem's file for it must be the module `problem_api`. Empty if the signature
/// needs nothing.
std::string python_provided(const Signature& solution);

} // namespace judge
