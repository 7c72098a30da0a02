#pragma once

#include "model/verdict.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct SourceLocation {
    std::string file; ///< as the user names it
    size_t line = 0;
    /// That line, to be quoted. Empty where the message shows it already, as a traceback does.
    std::string code{};
};

/// Why a case, or a whole solution, was not accepted.
struct Failure {
    enum class Kind {
        NoSource,
        DoesNotCompile,
        CompileTimeout, ///< which the machine's load may have caused
        ClassDefinedTwice,
        NeedsNewerToolchain, ///< it may well compile on LeetCode
        NeedsMissingFile,    ///< it may compile with a file or a library that was not found

        WrongAnswer,
        ArgumentUnchanged, ///< by a method that should work in place
        WrongShape,        ///< not of the problem's type
        NumberTooLarge,    ///< for the problem's type
        WrongNodes,        ///< badly linked, or not the ones that they must be
        TooManyCalls,      ///< of a hidden API
        ApiMisused,        ///< called with arguments that it refuses

        OutOfTime,
        Stalled, ///< it waited without computing
        UsedTooMuchMemory,
        AllocationRefused,
        PrintedTooMuch,
        AnswerTooLarge,

        Exited,
        UncaughtException,
        UsesMissingLibrary, ///< a name from an import that was not found, or from a newer version
        FailedAssertion,
        Aborted,
        NullPointer,
        StackOverflow,
        SegmentationFault,
        KilledBySignal, ///< any other signal
        IndexOutOfRange,
        MemoryError, ///< such as a use after free
        UndefinedBehaviour,
        TooManyThreads,
        DamagedAnswer,
        OtherCrash,

        MissingTool,
        CheckerFailed,
        ApiFailed,
        JudgeFailed,
    };

    Kind kind;
    /// The explanation for people, without the location. Nothing is decided by it.
    std::string message;
    /// Equal for the same mistake, wherever it is made: an exception, an asserted condition, a
    /// limit. Empty for a time-out, and for a wrong answer, which the answer itself identifies.
    std::string cause{};
    std::optional<SourceLocation> location{};
    /// The calls that led there, the innermost first, unless the message shows them.
    std::vector<SourceLocation> callers{};
    /// The message says in plainer words what a tool wrote on the case's standard error.
    bool replaces_stderr = false;
    /// How the problem file could be at fault instead. Grading drops it: students cannot act on it.
    std::string advice_on_problem{};

    /// A failure whose cause is all that there is to say.
    static Failure of_cause(Kind kind, const std::string& cause) { return {kind, cause, cause}; }

    Verdict verdict() const;
    /// The message, and then the advice or the lines to quote.
    std::string text() const;
};

Verdict verdict_of(Failure::Kind kind);

/// "null-pointer", as runtimes send it and grading stores it.
std::string_view failure_kind_name(Failure::Kind kind);
std::optional<Failure::Kind> parse_failure_kind(std::string_view name);

/// The kind that tells no more than the verdict, which must be a failure.
Failure::Kind general_kind(Verdict verdict);

/// A verdict, with the reason if it is a failure.
struct Assessment {
    Assessment(Verdict passing) : verdict(passing) {}
    Assessment(Failure reason) : verdict(reason.verdict()), failure(std::move(reason)) {}

    Verdict verdict;
    std::optional<Failure> failure;
};

} // namespace judge
