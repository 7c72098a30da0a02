#pragma once

#include "base/text.h"
#include "base/unicode.h"
#include "check/helper_program.h"
#include "model/results.h"

#include <optional>
#include <string>

namespace judge {

/// All three are encoded.
struct Answered {
    std::string_view input;
    std::optional<std::string_view> expected;
    std::string_view answer;
};

/// The checker that a problem names: that of a function, or that of a design class.
class OwnChecker {
public:
    OwnChecker() = default;
    OwnChecker(const OwnChecker&) = delete;
    OwnChecker& operator=(const OwnChecker&) = delete;
    virtual ~OwnChecker() = default;

    virtual HelperProgram& program() = 0;

    virtual bool takes_expected() const = 0;
    virtual bool checks_every_result() const = 0;

    /// Its program's input.
    virtual std::string question(const Answered& answered) const = 0;
    /// Runs the checker on one answer.
    virtual RunResult ask(const Answered& answered) = 0;
    /// AC, WA, JE, or UNCHECKED if it has no complaint but leaves some results unchecked.
    virtual Assessment verdict_in(const RunResult& run, const Answered& answered) = 0;

    /// What the answer must equal besides, so that those results are checked too.
    virtual std::optional<std::string> answer_to_match(const Answered& answered) const = 0;

protected:
    /// As much of a checker's reason as a message has room for.
    static std::string shown_reason(std::string_view reason) {
        return first_lines(shorten(reason, 4 * kib), 50);
    }

    static Failure own_failure(const Failure& cause) {
        return {.kind = Failure::Kind::CheckerFailed,
                .message =
                    "The checker failed, so the answer could not be judged. " + cause.message,
                .location = cause.location};
    }
};

} // namespace judge
