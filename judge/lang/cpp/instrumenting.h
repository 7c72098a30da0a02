#pragma once

#include "lang/cpp/toolchain.h"
#include "lang/staging.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// Puts counters into the staged files.
std::vector<Counter> add_cpp_counters(Staging& staging);

/// The code that comes before a solution with that instrument.
std::string instrument_preamble(Instrument instrument, size_t counters);

/// The flags that it is compiled with, beside the toolchain's own.
std::vector<std::string> instrument_flags(Instrument instrument, const Toolchain& toolchain);

/// What the linker gets beside the object.
std::vector<std::string> instrument_link_options(Instrument instrument);

/// For each stack of offsets in `library`, the innermost line of the user's. So what a library does
/// is charged to the line that asked for it.
std::vector<std::optional<StagedLine>> lines_of_stacks(const std::vector<SamplePlace>& stacks,
                                                       const fs::path& library,
                                                       const Staging& staging);

} // namespace judge
