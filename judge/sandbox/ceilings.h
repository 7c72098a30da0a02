#pragma once

// The hard limits that the judge itself was started under, as by `ulimit`. No process that it
// starts can pass them, so a failure below a limit of the judge's own may be the machine's.

#include <cstdint>
#include <string>

namespace judge {

/// Each is UINT64_MAX where there is no limit.
struct Ceilings {
    uint64_t memory_bytes; ///< the lower of those on address space and on data
    uint64_t stack_bytes;
};

const Ceilings& ceilings();

/// A sentence, after a space, that names the ceiling on memory. Empty if there is none.
std::string memory_ceiling_hint();

} // namespace judge
