#pragma once

#include "lang/staging.h"

#include <cstdint>
#include <vector>

namespace judge {

/// For each offset in `library`, the user's lines that its code belongs to, innermost first. There
/// are several where the compiler inlined a call, and the line is 0 where it merged code from more
/// than one. All are empty without addr2line.
std::vector<std::vector<StagedLine>> lines_of_addresses(const std::vector<int64_t>& offsets,
                                                        const fs::path& library,
                                                        const Staging& staging);

} // namespace judge
