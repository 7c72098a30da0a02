#pragma once

#include "model/problem.h"

#include <string>

namespace judge {

struct Explanation {
    std::string text;
    bool has_drawing = false; ///< of a grid or a tree
    /// The method should have changed it in place.
    bool argument_is_unchanged = false;
    /// The answer is wrong only in its order, and this mode would take it.
    std::optional<CompareMode> accepting_mode{};
};

/// Says how `actual` differs from `expected`, which it must, as the answer to `input`.
Explanation explain_difference(const Problem& problem, std::string_view input, Value expected,
                               Value actual);

/// Says that the call at position `at` has that fault, and lists the calls before it with what they
/// returned.
std::string explain_call(const std::vector<Call>& calls, const std::vector<Value>& got, size_t at,
                         const std::string& fault);

} // namespace judge
