#pragma once

// What the reports in JSON share.

#include "model/results.h"

#include <nlohmann/json.hpp>
#include <string>

namespace judge {

using JsonOutput = nlohmann::ordered_json;

/// An empty object with room for the members of a result, since one that has to grow copies all
/// that it holds.
JsonOutput roomy_object();

/// `object` with the members of a result added.
JsonOutput result_object(const SolutionResult& result, JsonOutput object = roomy_object());

/// ASCII only, so that no control character of any script reaches a terminal.
std::string dump_json(const JsonOutput& object, int indent = 2);

JsonOutput or_null(bool known, const JsonOutput& value);
double to_nanosecond(double ms);
double to_thousandth(double number);

} // namespace judge
