#pragma once

// The C++ that is generated from a signature.

#include "model/signature.h"

#include <string>

namespace judge {

/// The file name under which the compiler reports errors in a binding.
constexpr const char* binding_file_name = "judge-binding";

/// The entry point that reads the arguments, makes the calls and writes the answer. Without a
/// `class_name` it calls a free function.
std::string cpp_binding(const Signature& signature, const std::string& class_name);

} // namespace judge
