#pragma once

#include "check/helper_program.h"

namespace judge {

/// A problem's own program for telling which inputs it allows.
class Validator {
public:
    struct Ruling {
        std::string reason; ///< why it is refused; empty if it is valid
        /// The input if it is valid. For a design problem, the calls that were not refused.
        std::optional<std::string> valid_part;
    };

    /// `problem` must outlive it. Throws JudgeError if it does not compile.
    Validator(const Problem& problem, const fs::path& path, const BuildOptions& options);

    /// One for each input. Throws JudgeError if the validator fails.
    std::vector<Ruling> examine(const std::vector<std::string>& inputs);

private:
    Ruling ruling_for(const std::string& input, Value answer) const;

    const Problem& problem_;
    fs::path path_;
    HelperProgram program_;
};

} // namespace judge
