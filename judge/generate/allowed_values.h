#pragma once

#include "generate/plan.h"

#include <set>
#include <string>

namespace judge {

/// The number or list that is being chosen.
struct Cursor {
    size_t argument = 0;
    std::vector<size_t> positions{}; ///< in each list on the way to it
    std::vector<size_t> lengths{};   ///< of those lists

    size_t depth() const { return positions.size(); }
};

/// Tells what the rules allow at a cursor, given what is chosen so far.
class AllowedValues {
public:
    /// All must outlive it, and `evaluator` must be using `bounds`.
    AllowedValues(const Plan& plan, const Cursor& cursor, const std::vector<Range>& bounds,
                  Evaluator& evaluator, std::set<std::string>& gaps)
        : plan_(plan), cursor_(cursor), bounds_(bounds), evaluator_(evaluator), gaps_(gaps) {}

    const Plan::Place& place() const {
        return plan_.arguments[cursor_.argument].places[cursor_.depth()];
    }
    Type::Kind kind() const {
        return plan_.layout.arguments()[cursor_.argument].kinds[cursor_.depth()];
    }
    bool is_list() const {
        return plan_.layout.arguments()[cursor_.argument].is_list(cursor_.depth());
    }
    /// The cursor's position within a record. Nothing if it is not in one.
    std::optional<size_t> field() const;

    /// What the number or the length of `datum` may be. It must be the one at the cursor.
    Range range(const Datum& datum);
    /// Makes `range` finite: it is cut to the type, and an open end is taken from the stored cases.
    Range closed(Range range);
    /// The part of `range` that leaves room for the items still to come.
    Range preferred(Range range, size_t most_items);

    /// The only values that a rule allows, if one lists them; else null.
    const std::vector<const Datum*>* options(const std::vector<Plan::Mention>& mentions);
    /// The characters to choose from where no rule limits them.
    const std::vector<const Datum*>& seen_characters();

    /// Whether none of these rules is broken by what is chosen or supposed.
    bool satisfies(const std::vector<Plan::Mention>& mentions);

    /// Sets the path's variables so that it leads to or through the cursor. False if it cannot.
    bool bind(const Expression& path);

private:
    bool is_at(const BoundsTable::Slot& slot) const;
    bool is_unused();
    void note_gap();

    const Plan& plan_;
    const Cursor& cursor_;
    const std::vector<Range>& bounds_;
    Evaluator& evaluator_;
    std::set<std::string>& gaps_;
    const Plan::Place* last_gap_ = nullptr;
    std::vector<const Datum*> characters_;
};

} // namespace judge
