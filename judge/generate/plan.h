#pragma once

#include "constraints/argument_layout.h"
#include "constraints/constraints.h"
#include "generate/bounds.h"

#include <memory>

namespace judge {

/// The rules, arranged by the choices that they bear on. It is made once for a problem.
struct Plan {
    /// A path in a formula.
    struct Mention {
        const Rule* rule;
        const Expression* path;
        /// Whether it can tell more of one item than the table of bounds does.
        bool narrows;
    };

    /// All that lies at one depth of one argument. A choice there is a number or a list's length.
    struct Place {
        std::vector<size_t> slots{};
        std::vector<Mention> mentions{};
        std::vector<Mention> mentions_of_list{};
        /// Rules of distinctness that can be checked once an item there is complete.
        std::vector<Mention> distinct{};
        std::vector<const Rule*> limits_on_sum{};
        /// A slot whose items must rise, or fall, from one row to the next.
        std::vector<std::pair<size_t, bool>> trends{};
        /// It is a short list of fixed length, whose items may mean different things.
        bool is_record = false;
        /// What the stored cases have there, for where no rule sets a bound. By field, in a record.
        std::vector<Range> seen{};
        std::vector<Datum> seen_characters{};
    };

    struct Argument {
        std::vector<Place> places{}; ///< by depth
        /// It depends on the items of another, and so is made after them.
        bool is_late = false;
        bool is_size = false;
        /// The rules speak of its first item's length, as they do where all rows are equally long.
        size_t pinned_depth = 0;
    };

    /// `examples` are inputs that the problem allows.
    Plan(const ArgumentLayout& argument_layout, std::vector<Rule> stated,
         const std::vector<Arguments>& examples);
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    const ArgumentLayout& layout;
    std::vector<Rule> rules; ///< with those that they imply
    BoundsTable table;
    /// Nothing if the rules contradict each other.
    std::optional<std::vector<Range>> bounds;
    std::vector<Argument> arguments;
    /// Lists are kept short where a rule has two indexes over one list.
    size_t longest_list;
};

} // namespace judge
