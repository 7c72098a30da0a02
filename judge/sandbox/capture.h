#pragma once

#include "sandbox/process.h"

#include <string>

namespace judge {

struct Captured {
    bool succeeded = false;
    bool timed_out = false;
    int wait_status = 0;
    std::string out;
    std::string err;
};

/// Runs a tool to its end. Of each stream the first `limit` bytes are kept.
Captured capture(const Command& command, int timeout_seconds = 60, size_t limit = 16 * mib);

} // namespace judge
