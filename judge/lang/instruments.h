#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace judge {

/// What a build reports of its own run, in the profile records of run/protocol.h.
enum class Instrument {
    None,
    /// How often each statement and function ran. This changes what they cost.
    Counts,
    /// Where the time went.
    Times,
};

/// What one number of a counted run stands for. Records name it by its position in a list.
struct Counter {
    size_t file; ///< its place among the staged files
    size_t line;
    /// For the calls of a function, which starts on `line`. Empty for a statement.
    std::string function{};
    size_t last_line = 0;
};

/// Where a run was at one moment, in numbers that its language gives a meaning.
using SamplePlace = std::vector<int64_t>;

/// A line of a staged file.
struct StagedLine {
    size_t file;
    size_t line;
    /// The code there was compiled into another of the user's functions, in place of a call.
    bool is_inlined = false;
};

} // namespace judge
