#pragma once

#include "model/doubt.h"
#include "model/failure.h"
#include "model/profile.h"
#include "model/ranking.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge {

struct CaseResult {
    std::string name;
    Verdict verdict = Verdict::Skip;
    double time_ms = 0;
    double cpu_ms = 0;
    /// The same two for its constructor and static initialisers.
    double setup_ms = 0;
    double setup_cpu_ms = 0;
    int64_t memory_kb = 0;
    std::optional<Failure> failure{};
    std::string out{};
    std::string err{};
    /// For people: cut short when long, and `input` only where something went wrong.
    std::string input{};
    std::string answer{};
    /// Equal for equal answers; kept only for wrong ones.
    std::string answer_digest{};
    double points = 1;
    bool hidden = false;
    /// All that would tell of a hidden case has been taken out.
    bool is_concealed = false;
    /// The case's hint, if it failed.
    std::string hint{};
    bool is_example = false;
    bool generated = false;
    /// Of a generated case that failed: its arguments by position, unless they are too long.
    std::string input_json{};
    std::vector<Doubt> doubts{};
    /// The solution whose answer was expected, where nothing says which of the two is right.
    std::string disagrees_with{};
    /// The options that make `run` repeat it, with any cases that must come before it.
    std::vector<std::string> options{};

    void assess(Assessment assessment);
    /// The doubts that could explain its failure, and so make it only SUSPECT.
    std::vector<Doubt> doubts_of_failure() const;
    std::string message() const { return failure ? failure->text() : ""; }
    /// What the time limit is on.
    double counted_cpu_ms() const { return cpu_ms + setup_cpu_ms; }
    /// The call's time for a table. That is its CPU time, like the limit, except where the finer
    /// wall clock agrees with it, or where waiting was the fault.
    double shown_ms() const;
};

/// What `stress` tried on a solution.
struct StressSummary {
    size_t cases = 0;
    /// How many of their answers were checked, and by what: "brute.py", "the checker".
    size_t checked = 0;
    std::vector<std::string> checked_by{};
    double seconds = 0;
    uint64_t seed = 0;
    /// The rules that the inputs may break.
    std::vector<std::string> unread{};
    /// Such as "nums.length = 1,000".
    std::string largest{};
    std::string largest_checked{};
    /// The CPU time of its longest call, and the limit on that.
    double slowest_ms = 0;
    int64_t limit_ms = 0;
    bool tried_all = false; ///< that the constraints allow
    bool sanitized = false;
    /// Where `run` cannot repeat the failure, the arguments that make `stress` do so.
    std::vector<std::string> repeat_with{};
};

/// Why a file was not judged, while others were.
struct Omission {
    enum class Kind {
        Skipped, ///< it has no problem, and judge.json allows that
        BadInput,
        MissingTool,
    };

    Kind kind;
    std::string message; ///< which names the file at fault
};

struct SolutionResult {
    std::string solution;
    std::string problem;
    std::string language;
    Verdict verdict = Verdict::Skip;
    /// The failure of the first failing case, or what kept the cases from being judged.
    std::optional<Failure> failure{};
    std::vector<std::string> notes{};
    std::vector<CaseResult> cases{};
    /// The command that repeats the first failing case.
    std::string rerun{};
    /// From `compare`, if only a comparison shows the failure: the solutions to compare it with.
    std::optional<std::vector<std::string>> fails_beside{};
    /// From `check`: the verdict that the file must get, and how it compares with an earlier self.
    std::optional<Verdict> declared{};
    std::optional<Comparison> against_earlier{};
    /// From `check`, and among the notes too: that its answer differs from the earlier self's.
    std::string changed_answer{};
    std::optional<StressSummary> stress{};
    /// With it the verdict is SKIP, and there is no problem.
    std::optional<Omission> omission{};
    bool problem_is_guessed = false;

    std::string message() const;
    /// Whether the judge failed on any case, not only on the first that failed.
    bool judge_failed() const;
    bool got_slower() const;
    /// Whether all is well with it, as the exit code counts.
    bool passes() const;
    double total_ms() const;
    /// The sum over its cases, whether it passed them or not.
    double possible_points() const;

    const CaseResult* first_failure() const;
    /// That, or else the first SUSPECT case; or null.
    const CaseResult* first_failure_or_suspect() const;
    /// Whether it has cases, and they are all the page's examples.
    bool has_only_examples() const;
    /// The first case on which the judge itself failed, or null.
    const CaseResult* first_judge_error() const;
    size_t cases_passed() const;
    void assess(Assessment assessment);
    /// Takes the verdict and the failure from the cases.
    void conclude();
    /// Removes all that a hidden case's input, expected answer or run could be learnt from.
    /// A name such as "n=8" gives the input away too, so students get `names_too`.
    void conceal_hidden_cases(bool names_too);
};

SolutionResult omitted_result(const std::string& solution, Omission omission);

/// Everything that a command found. Every format, and the exit code, is made from this alone.
struct Report {
    enum class Kind { Run, Compare, Check, Stress, Profile };

    Kind kind = Kind::Run;
    std::vector<SolutionResult> results{};
    std::vector<Comparison> comparisons{};
    std::vector<Ranking> rankings{};
    std::vector<Profile> profiles{};
    /// From `compare`: the command that says why its slowest variant is slow.
    std::string profile_command{};
    /// From `check`: show every file, however many there are.
    bool is_verbose = false;
    /// From `check --since`: the commit, if no accepted solution has changed since then.
    std::string unchanged_since{};

    int exit_code() const;
};

} // namespace judge
