#pragma once

// The Java for what lang/provided.h describes.

#include "lang/provided.h"

#include <map>
#include <string>

namespace judge {

std::string java_type(const Type& type, bool boxed = false);

/// By name: the definition of each class of nodes that is written from its fields. They use
/// `java.util`.
std::map<std::string, std::string> java_node_classes(const Signature& solution);

/// The API's class as a solution sees it, with methods that only throw. Empty without one.
std::string java_api_declarations(const Signature& solution);

/// By name: the text of each class to compile with a solution whose own classes are in `outline`.
/// `own_api` is the problem's file for its API, unless that comes with the judge.
std::map<std::string, std::string> java_provided(const Signature& solution, const Outline& outline,
                                                 const std::string& own_api);

} // namespace judge
