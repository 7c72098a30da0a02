#pragma once

#include "constraints/range.h"
#include "constraints/rule.h"

#include <array>
#include <span>
#include <unordered_map>

namespace judge {

/// Works out expressions on arguments that may be only partly chosen. What is complete must not
/// change once an aggregate or a membership has been worked out from it.
class Evaluator {
public:
    static constexpr int64_t no_position = -1;

    /// `bounds` says by slot what a path that is not chosen may be. Both must outlive it.
    explicit Evaluator(const Arguments& arguments, const std::vector<Range>* bounds = nullptr);

    /// Empty if it speaks of an item that does not exist.
    Range value(const Expression& expression);

    /// Whether a formula's rule is surely broken at the current positions.
    bool is_broken(const Rule& rule);
    /// Whether a rule's condition surely holds there.
    bool applies(const Rule& rule) { return !rule.condition || value(*rule.condition).is_true(); }

    struct Found {
        const Datum* datum = nullptr; ///< null if the way to it is not chosen, or it does not exist
        bool may_exist = true;
    };
    Found find(const Expression& path);
    /// Null unless it is there and complete.
    const Datum* complete(const Expression& path);

    /// Calls `visit` at each combination of positions. Stops, with false, when that returns false
    /// or a list is not chosen. The variables keep their earlier positions.
    template <class Visit> bool for_each(std::span<const Quantifier> over, const Visit& visit) {
        if (over.empty()) {
            return visit();
        }
        const auto [list, may_exist] = find(over[0].list);
        if (list == nullptr || list->state == Datum::State::Open) {
            return !may_exist;
        }
        int64_t& position = positions[over[0].variable];
        const int64_t before = position;
        bool goes_on = true;
        for (position = 0; goes_on && position < std::ssize(list->items); ++position) {
            goes_on = for_each(over.subspan(1), visit);
        }
        position = before;
        return goes_on;
    }

    /// The values that an `Among` or a `OneOf` allows, each once. Null until they are all chosen.
    const std::vector<const Datum*>* members(const Expression& among);

    /// By variable.
    std::array<int64_t, max_variables> positions{};
    /// A number, or a list's length, that is about to be chosen, and what to suppose that it is.
    const Datum* supposed = nullptr;
    Range supposed_range{};

private:
    struct Members {
        std::vector<const Datum*> values;
        std::vector<uint64_t> fingerprints; ///< ascending
    };

    Range path_value(const Expression& path);
    Range arithmetic(const Expression& expression);
    Range measure(const Expression& expression);
    Range aggregate(const Expression& expression);
    Range earlier(const Expression& expression);
    Range same(const Expression& expression);
    Range one_of(const Expression& expression);
    Range among(const Expression& expression);
    Range logic(const Expression& expression);

    const Arguments& arguments_;
    const std::vector<Range>* bounds_;
    std::unordered_map<const Expression*, Range> aggregates_;
    std::unordered_map<const Expression*, Members> members_;
    std::unordered_map<const Expression*, std::vector<size_t>> running_counts_;
};

} // namespace judge
