#pragma once

// Properties of a whole list, which are easier to bring about once all its items are chosen.

#include "constraints/evaluator.h"
#include "generate/chooser.h"

namespace judge {

struct RepairContext {
    Arguments& arguments;
    Evaluator& evaluator; ///< of those arguments
    Chooser& chooser;
    /// Change no more than is needed, since the values were asked for.
    bool keeps_values;
    /// What the items at a path may be.
    std::function<Range(const Expression& path)> bounds_of;
};

/// If the rule is about the items of that argument, changes them so that it most likely holds.
void repair(const Rule& rule, size_t argument, RepairContext& context);

/// Gives the nodes of a tree their children: those of `wanted` as far as they fit.
void shape_tree(Datum& tree, const Datum* wanted, bool is_full, Chooser& chooser);

} // namespace judge
