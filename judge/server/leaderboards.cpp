#include "server/leaderboards.h"

#include "measure/rough_ranks.h"

#include <algorithm>
#include <set>

namespace judge::server {
namespace {

/// The first few are compared first, since a busy class leaves only short gaps.
constexpr size_t comparison_sizes[] = {10, 30};

double cpu_ms_of(const Attempt* attempt) {
    return attempt->result ? attempt->result->cpu_ms : 0;
}

/// `accepted` are in order of time, and `ranking` is what came of `last`.
std::optional<PlannedComparison> next_comparison(const std::vector<int64_t>& accepted,
                                                 const PlannedComparison& last,
                                                 const Ranking& ranking) {
    const auto is_new = [&](int64_t id) { return std::ranges::count(last.attempts, id) == 0; };
    const size_t placed = std::ranges::count_if(
        ranking.variants, [](const RankedVariant& variant) { return variant.rank > 0; });
    std::vector<int64_t> leaders;
    for (const size_t size : comparison_sizes) {
        leaders.assign(accepted.begin(), accepted.begin() + std::min(size, accepted.size()));
        if (leaders.size() < 2) {
            return std::nullopt;
        }
        if (std::ranges::any_of(leaders, is_new)) {
            return PlannedComparison{leaders};
        }
    }
    return placed < last.attempts.size() && !last.is_second_try
               ? std::optional(PlannedComparison{leaders, true})
               : std::nullopt;
}

} // namespace

double PlannedComparison::budget_ms() const {
    const double ms_each = is_second_try ? 5000 : 1000;
    return ms_each * static_cast<double>(std::max<size_t>(attempts.size(), 3));
}

Leaderboards::Leaderboards(const Exercise& exercise, const ClassDatabase& database)
    : exercise_(exercise), database_(database) {
    for (size_t problem = 0; problem < exercise.problem_count(); ++problem) {
        for (const Language* language : exercise.languages_for(problem)) {
            boards_.push_back({problem, language});
        }
    }
    comparisons_.resize(boards_.size());
}

const std::vector<Board>& Leaderboards::boards() {
    if (!is_outdated_) {
        return boards_;
    }
    std::set<int64_t> removed;
    for (const Member& member : database_.members()) {
        if (member.is_removed) {
            removed.insert(member.id);
        }
    }
    const std::vector<Attempt> solved = database_.latest_solved_attempts();
    for (size_t i = 0; i < boards_.size(); ++i) {
        std::vector<const Attempt*> accepted;
        for (const Attempt& attempt : solved) {
            if (attempt.problem == exercise_.slug_of(boards_[i].problem) &&
                attempt.language == boards_[i].language->traits.id &&
                !removed.contains(attempt.member)) {
                accepted.push_back(&attempt);
            }
        }
        rank(i, std::move(accepted));
    }
    is_outdated_ = false;
    return boards_;
}

void Leaderboards::rank(size_t position, std::vector<const Attempt*> accepted) {
    Board& board = boards_[position];
    const LastComparison& last = comparisons_[position];
    std::ranges::stable_sort(accepted, {}, cpu_ms_of);
    std::vector<TimedOnce> timed;
    std::vector<int64_t> ids;
    for (const Attempt* attempt : accepted) {
        timed.push_back({variant_name(attempt->id, *board.language), cpu_ms_of(attempt)});
        ids.push_back(attempt->id);
    }
    board.rows.clear();
    for (const auto& [index, rank] : rough_ranks(timed, last.ranking)) {
        board.rows.push_back({accepted[index]->member, ids[index], rank});
    }

    std::ranges::stable_sort(board.rows, {}, [](const Board::Row& row) {
        return std::pair(row.rank.place, row.rank.ratio);
    });
    board.to_compare = next_comparison(ids, last.plan, last.ranking);
}

std::string Leaderboards::variant_name(int64_t attempt, const Language& language) {
    return std::to_string(attempt) + language.traits.extensions[0];
}

void Leaderboards::take_comparison(size_t board, PlannedComparison plan, Ranking ranking) {
    comparisons_[board] = {std::move(plan), std::move(ranking)};
    mark_outdated();
}

} // namespace judge::server
