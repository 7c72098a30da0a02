#pragma once

#include "problems/finding.h"

#include <functional>

namespace judge {

/// Returns an exit code, and names each file before it reads it.
using WatchedCommand = std::function<int(const BeforeReading&)>;

/// Runs `command`, and again whenever a file that it read is saved. Only a signal ends it.
[[noreturn]] void watch(const WatchedCommand& command);

} // namespace judge
