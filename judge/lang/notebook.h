#pragma once

#include "base/files.h"

#include <string>

namespace judge {

/// With its pictures, a notebook is often far larger than any source.
constexpr size_t max_notebook_bytes = 32 * mib;

bool is_notebook(const fs::path& path);

/// The code cells of a Jupyter notebook, each below a line `# %%`. Throws InputError.
std::string code_of_notebook(std::string bytes);

} // namespace judge
