#pragma once

// How C++ spells a signature.

#include "model/signature.h"

#include <string>
#include <vector>

namespace judge {

enum class CppNames {
    Plain,     ///< as a solution has them: `vector<int>`
    Qualified, ///< with `std::`
    Aliases,   ///< those of judge_host.h, which mean the same whatever a solution declares
};

std::string cpp_type(const Type& type, CppNames names = CppNames::Plain);

/// A line for each method: `int totalNQueens(int n)`.
std::vector<std::string> cpp_declarations(const Signature& signature);

} // namespace judge
