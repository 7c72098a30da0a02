#pragma once

#include "base/files.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace judge {

/// Which system calls a process may make. No role may open a socket or signal another process.
enum class Role {
    Compiler,   ///< may start programs, and write in its one folder
    ForkServer, ///< trusted code that may fork; each child then takes the role Solution
    Runtime,    ///< a process that runs solutions itself, such as a JVM: threads only
    Solution,   ///< threads only, and no `exec`
};

struct Policy {
    Role role = Role::Runtime;
    /// Files and folders besides the system's programs and libraries. Missing ones are skipped.
    std::vector<fs::path> readable{};
    std::optional<fs::path> writable{};
    /// Backstops that hold even when the judge is not watching. 0 is no limit.
    uint64_t cpu_seconds = 0;
    uint64_t address_space_bytes = 0;
    uint64_t stack_bytes = 8 * mib;
    /// Sanitizers need this: their fixed shadow memory can collide with a random layout.
    bool fixed_layout = false;

    bool operator==(const Policy&) const = default;
};

} // namespace judge
