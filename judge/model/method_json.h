#pragma once

// Names, types and methods, as a signature writes them. All that reads throws TextError.

#include "model/json.h"
#include "model/signature.h"

#include <string>
#include <vector>

namespace judge {

/// Names go into generated code, so they must be nothing but names.
std::string read_name(Json json);
Type read_type(Json json);

/// Its "params" and its "return".
Method read_method(const JsonObject& object, std::string name);
/// At least one, each with its "name".
std::vector<Method> read_methods(Json json);

/// These two give members of an object, without its braces.
std::string params_to_json(const Method& method);
std::string method_to_json(const Method& method, std::string_view separator);
/// A list, with a line for each.
std::string methods_to_json(const std::vector<Method>& methods);

} // namespace judge
