#pragma once

#include "jobs/stress/trials.h"

namespace judge {

/// The `--size` and `--seed` that give an input.
struct SizeAndSeed {
    int64_t size;
    uint64_t seed;
};

/// A batch, and what is known of all its inputs.
struct DescribedBatch {
    Batch batch;
    /// They are so small that a time-out is most likely an endless loop.
    bool is_tiny = false;
    /// For one long input.
    std::optional<SizeAndSeed> made_by{};
    /// The stored or typed cases that they are. None if they were generated.
    CaseList given{};
};

/// A failed trial, and where its input came from.
struct Lead {
    const DescribedBatch& from;
    size_t position;
    const Trial& trial;

    const std::string& input() const { return from.batch.inputs[position]; }
};

/// An input on which a solution failed: that of a lead, or a smaller one.
struct FailingInput {
    std::string input;
    Trial trial;
    std::optional<SizeAndSeed> made_by{};
};

} // namespace judge
