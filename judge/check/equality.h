#pragma once

#include "model/problem.h"
#include "model/value.h"

#include <vector>

namespace judge {

/// Whether two values of one type are the same answer. The results of a sequence of calls stay in
/// order; the mode applies to each.
bool same_answer(Value expected, Value actual, const Equality& rules);

/// How two lists differ when order does not count. Each holds positions, ascending.
struct ListDifference {
    std::vector<size_t> missing;  ///< in the expected list
    std::vector<size_t> extra;    ///< in the actual list
    std::vector<size_t> repeated; ///< in the actual list: right, but there too often

    bool empty() const { return missing.empty() && extra.empty() && repeated.empty(); }
};

ListDifference unordered_difference(Value expected, Value actual, const Equality& rules);

/// Whether the order of this value's items does not count.
bool is_unordered(Value value, const Equality& rules);

/// The rules for the items of a list, or for each result of a sequence of calls.
Equality rules_within(Value value, const Equality& rules);

/// Bytes that are equal for answers that differ only in an order that does not count.
std::string canonical_bytes(Value value, const Equality& rules);

} // namespace judge
