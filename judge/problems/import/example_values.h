#pragma once

// From an example's text to a case. Pages write values more loosely than JSON allows.

#include "model/arguments.h"
#include "model/problem.h"
#include "problems/import/examples.h"

namespace judge {

/// The values in an input or an output, each as JSON. None if they cannot be told apart;
/// `read_example` then says why.
std::vector<TypedArgument> values_in(const std::optional<std::string>& text);

/// For an output such as `2, nums = [1,2,_]`: the name of that argument.
std::optional<std::string> prefix_argument(const PastedExample& example);

/// For a design class's example: its name, and then those of the methods called. Else empty.
std::vector<std::string> called_names(const PastedExample& example);

/// Throws InputError with the file, the line and the cause. An empty output gives no `expected`.
Case read_example(const PastedExample& example, const Signature& signature);

} // namespace judge
