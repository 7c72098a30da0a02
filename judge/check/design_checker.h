#pragma once

#include "check/own_checker.h"

namespace judge {

/// The checker of a design problem. It is told of each call in turn, with what that returned.
class DesignChecker : public OwnChecker {
public:
    /// Throws JudgeError if it does not compile.
    DesignChecker(const HelperSource& helper, const Problem& problem, const BuildOptions& options);

    HelperProgram& program() override { return program_; }
    bool takes_expected() const override { return false; }
    /// Whether it has every method that returns something.
    bool checks_every_result() const override;
    std::string question(const Answered& answered) const override;
    RunResult ask(const Answered& answered) override;
    Assessment verdict_in(const RunResult& run, const Answered& answered) override;
    /// The expected answer, with the answer's own result for each call that it decides on.
    std::optional<std::string> answer_to_match(const Answered& answered) const override;

private:
    /// Its own input, for the first `count` of the solution's calls. `finish` follows them all.
    std::string question_up_to(std::string_view input, Value answer, size_t count) const;

    /// The failure that its `reply` to that question reports, if any.
    std::optional<Failure> complaint_in(std::string_view reply, std::string_view input,
                                        Value answer, size_t count) const;

    /// A checker may well crash once a call has gone wrong. Looks for a complaint before that.
    std::optional<Failure> complaint_before_crash(std::string_view input, Value answer);

    const Method* own_method(const Method& method) const;

    const Signature& signature_;
    HelperProgram program_;
};

} // namespace judge
