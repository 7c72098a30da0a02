#pragma once

#include "database/class_database.h"
#include "model/grades.h"
#include "server/exercise.h"

namespace judge::server {

struct PlannedComparison {
    std::vector<int64_t> attempts{};
    /// The one before it had too little time to place them all.
    bool is_second_try = false;

    double budget_ms() const;
};

/// The accepted solutions to one problem in one language.
struct Board {
    struct Row {
        int64_t member;
        int64_t attempt;
        Rank rank;
    };

    size_t problem;
    const Language* language;
    /// The fastest first.
    std::vector<Row> rows{};
    /// The comparison to make next. Nothing if none would improve the ranks.
    std::optional<PlannedComparison> to_compare{};
};

/// Ranks each student's latest accepted attempt in each language, as grading ranks a class. The
/// comparisons are kept in memory only, and made again after a restart.
class Leaderboards {
public:
    Leaderboards(const Exercise& exercise, const ClassDatabase& database);

    /// A board keeps its position in this list, so a task can name it by that.
    const std::vector<Board>& boards();

    /// After a change to who has solved what.
    void mark_outdated() { is_outdated_ = true; }

    /// What the variant of an attempt is called in a comparison.
    static std::string variant_name(int64_t attempt, const Language& language);

    void take_comparison(size_t board, PlannedComparison plan, Ranking ranking);

private:
    struct LastComparison {
        PlannedComparison plan{};
        Ranking ranking{};
    };

    void rank(size_t board, std::vector<const Attempt*> accepted);

    const Exercise& exercise_;
    const ClassDatabase& database_;
    std::vector<Board> boards_;
    std::vector<LastComparison> comparisons_;
    bool is_outdated_ = true;
};

} // namespace judge::server
