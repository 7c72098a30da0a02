#pragma once

#include "check/own_checker.h"

namespace judge {

/// The checker of a function. It gets the input, the answer and perhaps an expected one.
class FunctionChecker : public OwnChecker {
public:
    /// Throws JudgeError if it does not compile.
    FunctionChecker(const HelperSource& helper, const Problem& problem,
                    const BuildOptions& options);

    HelperProgram& program() override { return program_; }
    bool takes_expected() const override { return takes_expected_; }
    bool checks_every_result() const override { return true; }
    std::string question(const Answered& answered) const override;
    RunResult ask(const Answered& answered) override;
    Assessment verdict_in(const RunResult& run, const Answered& answered) override;
    std::optional<std::string> answer_to_match(const Answered& answered) const override;

private:
    /// In pieces, so that a large answer need not be copied.
    std::vector<std::string_view> arguments_for(const Answered& answered) const;

    HelperProgram program_;
    bool takes_expected_;
};

} // namespace judge
