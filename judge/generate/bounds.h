#pragma once

#include "constraints/argument_layout.h"
#include "constraints/evaluator.h"

#include <functional>

namespace judge {

/// Keeps a range for each way in which the rules refer to a number or a length, and narrows them
/// by each other.
class BoundsTable {
public:
    static constexpr int64_t any_position = -1;

    struct Slot {
        size_t argument;
        /// In each list on the way to it: a constant, or `any_position`.
        std::vector<int64_t> positions;
        /// It stands for all items at those positions, as `a[i]` does and `a[i + 1]` does not.
        bool is_general;
        bool is_whole;
        std::vector<size_t> covered{}; ///< the other slots whose items are among its own
    };

    /// Gives each path in `rules` a slot. They must then stay where they are.
    BoundsTable(const ArgumentLayout& layout, std::vector<Rule>& rules);

    const std::vector<Slot>& slots() const { return slots_; }

    /// What all items at a path may be, whether or not a rule names just that path.
    Range range_at(const Expression& path, const std::vector<Range>& ranges) const;

    /// The range of each slot, before anything is chosen. Nothing if the rules contradict each
    /// other.
    std::optional<std::vector<Range>> initial() const;

    /// Narrows `ranges`, which the evaluator must be using, after a choice. False if that choice
    /// leaves no input.
    bool narrow(std::vector<Range>& ranges, Evaluator& evaluator) const;

private:
    struct Use {
        const Rule* rule;
        std::vector<const Expression*> paths;
    };

    void assign_slots(Expression& expression);
    size_t slot_for(const Expression& path);
    Range range_of_type(const Slot& slot) const;
    bool has_items(const Use& use, const std::vector<Range>& ranges, Evaluator& evaluator) const;
    bool restrict(size_t slot, Range range, std::vector<Range>& ranges) const;
    std::optional<bool> apply(const Use& use, std::vector<Range>& ranges,
                              Evaluator& evaluator) const;
    Number room_for_distinct(const Rule& rule, const std::vector<Range>& ranges) const;
    bool narrow(const std::vector<Use>& uses, std::vector<Range>& ranges,
                Evaluator& evaluator) const;

    const ArgumentLayout& layout_;
    std::vector<Slot> slots_; ///< the first are the arguments' own
    std::vector<std::vector<int64_t>> keys_;
    std::vector<Use> uses_;
    std::vector<Use> linking_uses_; ///< those that a choice can make tell more
    std::vector<const Rule*> distinct_;
};

/// The numbers and lengths that a rule speaks of, outside aggregates and the lists of memberships.
/// With `whole_lists`, the lists that it speaks of instead.
std::vector<const Expression*> paths_in(const Rule& rule, const ArgumentLayout& layout,
                                        bool whole_lists);

} // namespace judge
