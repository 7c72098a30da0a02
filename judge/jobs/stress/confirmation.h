#pragma once

#include "inputs/input_source.h"
#include "jobs/stress/lead.h"
#include "model/results.h"

namespace judge {

/// What is longer is repeated by its seed, and not typed.
constexpr size_t longest_typed_bytes = 600;

/// A failure that was confirmed on the usual path.
struct Finding {
    CaseResult result;
    /// The failing case, after any that must come before it in one process. Each has an expected
    /// answer only where that can be trusted.
    std::vector<Case> cases_to_save;
    /// The options that make `stress` find it at once, where `run` cannot repeat it.
    std::vector<std::string> stress_options{};
};

/// The parts of a search that looking into a failure needs.
struct SearchTools {
    TrialRunner& trials;
    InputSource& inputs;
    const JudgeOptions& options;
};

/// Judges the input as `run` would, in a fresh process, after the `earlier` ones. Nothing if it
/// passes there.
std::optional<Finding> confirm(const FailingInput& failing, const std::vector<std::string>& earlier,
                               const Lead& lead, Participant& subject, const SearchTools& tools);

/// `inputs` as a batch like the lead's. A stored or typed answer still holds for its own input.
Batch batch_like(const Lead& lead, std::vector<std::string> inputs);

} // namespace judge
