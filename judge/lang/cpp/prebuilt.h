#pragma once

// What is built once for a toolchain, so that each solution costs only its own code.

#include "lang/cpp/toolchain.h"

#include <string>
#include <vector>

namespace judge {

/// Identifies the toolchain, the flags and the runtime together.
std::string prebuilt_key(const Toolchain& toolchain, bool sanitize);

fs::path fork_server(const Toolchain& toolchain, bool sanitize);

/// It, its loader and its libraries.
std::vector<fs::path> files_of_fork_server(const fs::path& server);

struct Prelude {
    fs::path folder;
    std::vector<std::string> flags; ///< these include it, precompiled
};

/// `header` is judge_common.h or judge_prelude.h.
Prelude precompiled_prelude(const std::string& header, const Toolchain& toolchain, bool sanitize);

} // namespace judge
