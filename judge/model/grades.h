#pragma once

#include "model/results.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// What the teacher decided on one student: for one problem, or for the whole assignment.
struct Adjustment {
    std::optional<double> score{};
    bool is_excused = false;
    std::optional<double> extension_days{};
    /// In place of what the download says.
    std::optional<double> days_late{};
    bool is_unranked = false;
    std::string comment{};

    bool decides_score() const { return score || is_excused; }
};

struct Lateness {
    bool is_late = false;
    /// How many days after the due time it came. Nothing if that is not known.
    std::optional<double> days{};
    /// It would have earned points, and is past the last day.
    bool costs_all = false;
};

struct ForbiddenUse {
    std::string name;
    SourceLocation location;
    /// False if it may be the student's own function of that name. Then only the teacher is told.
    bool is_sure;

    /// "'sort', which is forbidden, on line 12 of a.cpp"
    std::string text() const;
};

/// Points, and how they came about.
struct Score {
    enum class State { Given, Excused, JudgeFailed, LatenessUnknown };

    struct Step {
        std::string reason;
        std::optional<double> points{}; ///< after it
    };

    State state = State::Given;
    double points = 0;
    double maximum = 0;
    std::vector<Step> steps{};

    std::optional<double> given() const;
    /// There is neither a number nor an excusal yet.
    bool is_pending() const { return state != State::Given && state != State::Excused; }
    /// For a table: the number, "EX", or nothing.
    std::string cell() const;
    /// "45 of 60 points", "Excused" or "Not graded yet"
    std::string text() const;
};

/// A place by speed among the accepted solutions to one problem in one language.
struct Rank {
    size_t place; ///< from 1; those that cannot be told apart share one
    size_t of;
    /// Its time over that of the fastest.
    double ratio;
    /// It was timed side by side with the other leaders. Else the ratio is rough.
    bool was_compared;
};

/// Where a solution was judged.
struct Machine {
    std::string name{};
    /// What a fixed piece of work takes there.
    double pace_ms = 1;
};

/// One student on one problem.
struct ProblemGrade {
    std::string title;
    SolutionResult result{};
    std::string language_name{}; ///< such as "C++"; empty without a source
    /// The student's other files that the judged one uses.
    std::vector<std::string> helper_files{};
    /// The CPU time on all its cases, the hidden ones too, as measured on `machine`.
    double cpu_ms = 0;
    Machine machine{};
    /// Doubts about which of their files to judge, which the student sees too.
    std::vector<std::string> submission_flags{};
    /// No file is for this problem, and all of them are for others.
    bool is_left_out = false;
    std::optional<ForbiddenUse> forbidden{};
    /// Why it seems to hold the answers instead of computing them. For the teacher alone.
    std::string sign_of_hard_coding{};
    Lateness lateness{};
    Adjustment adjustment{};
    Score score{};
    std::optional<Rank> rank{};

    bool has_source() const { return !result.language.empty(); }
    /// Null unless a forbidden name is surely used.
    const ForbiddenUse* forbidden_use() const {
        return forbidden && forbidden->is_sure ? &*forbidden : nullptr;
    }
    bool uses_forbidden_name() const { return forbidden_use() != nullptr; }
    bool can_be_ranked() const {
        return verdict() == Verdict::AC && !uses_forbidden_name() && !adjustment.is_unranked;
    }
    /// JE if the judge failed on any case.
    Verdict verdict() const { return result.judge_failed() ? Verdict::JE : result.verdict; }
    /// All that the teacher should look at, but for a missing score.
    std::vector<std::string> flags() const;
};

struct StudentResult {
    std::string student; ///< unique within the class
    std::string id{};    ///< the LMS's, if there is one
    /// The name of the feedback page.
    std::string page{};
    /// Doubts about whose files these are.
    std::vector<std::string> identity_flags{};
    std::vector<ProblemGrade> problems{}; ///< in the assignment's order
    /// The teacher's decision on the whole assignment. If there is only one problem, its grade
    /// holds that decision instead.
    Adjustment adjustment{};
    Score total{};

    bool is_late() const;
    /// That of the first problem that was not accepted. JE comes before any other.
    Verdict verdict() const;
    /// All that the teacher should look at on one problem.
    std::vector<std::string> flags_on(const ProblemGrade& grade) const;
    /// The same for all of them, each under its slug if there are several.
    std::vector<std::string> flags() const;
};

/// What a student may see of their result: of a hidden case only its verdict, its points and its
/// hint, and nothing of what is suspected or of why the judge failed. Whatever is written for
/// students takes this type.
class StudentView {
public:
    StudentView(StudentResult graded, bool reveals_hidden);

    const StudentResult* operator->() const { return &shown_; }
    const StudentResult& operator*() const { return shown_; }

private:
    StudentResult shown_;
};

/// Up to four decimals, without trailing zeros.
std::string format_score(double score);

} // namespace judge
