#pragma once

#include "check/explain.h"
#include "check/own_checker.h"

#include <map>
#include <optional>

namespace judge {

/// Decides whether answers to one problem are right, by an expected answer and by the problem's
/// own checker. Answers must be well formed.
class AnswerChecker {
public:
    /// Builds the problem's checker. Throws JudgeError if it does not compile.
    AnswerChecker(const Problem& problem, const BuildOptions& options);

    /// Lets the checker start up, for the calling thread to use.
    void start();

    /// AC, WA, JE if the checker fails, or UNCHECKED if nothing can tell. `expected` is encoded,
    /// and may come from anywhere.
    Assessment check(std::string_view input, const std::optional<std::string>& expected,
                     Value answer);

    /// The same for a case. One from the problem file must not go unchecked, and gets JE instead.
    Assessment check(const Case& test, Value answer);

    /// The verdicts that `check` would give, without its explanations, and so far more quickly.
    std::vector<Verdict> screen(const std::vector<Answered>& answers);

    /// Whether it can tell a wrong answer without being given a right one.
    bool decides_alone() const;
    /// The same, where being given one would add nothing.
    bool needs_no_answers() const;

    std::vector<StagedFile> checker_files() const;

private:
    bool can_ask_checker(bool has_expected) const;

    /// With the answer that the driver implies, if it was given none; or with that one of several
    /// right answers which it is.
    Answered completed(Answered answered) const;
    /// What the answer must equal, if anything. It may be put together in `storage`.
    std::optional<std::string_view> answer_to_match(const Answered& answered,
                                                    std::string& storage) const;
    bool matches(std::string_view wanted, std::string_view input, Value answer) const;
    std::string advice_on(const Explanation& difference) const;

    const Problem& problem_;
    std::unique_ptr<OwnChecker> checker_;
    /// By input: the stored cases that have several right answers.
    std::multimap<std::string_view, const Case*> with_other_answers_;
};

} // namespace judge
