#pragma once

#include "lang/instruments.h"

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

namespace judge {

struct CounterTotals {
    int64_t runs = 0;
    int64_t allocations = 0;
    int64_t allocated_bytes = 0;
};

/// What the profile records of run/protocol.h add up to.
struct ProfileRecords {
    /// One for each of the program's counters.
    std::vector<CounterTotals> totals{};
    bool has_counts = false;
    /// The last count came with its allocations.
    bool has_allocations = false;
    int64_t library_steps = 0;
    std::map<SamplePlace, int64_t> microseconds{};

    /// `text` is untrusted, and a record that makes no sense is passed over. Counts replace the
    /// earlier ones, and times add to them.
    void read(std::string_view text);
};

} // namespace judge
