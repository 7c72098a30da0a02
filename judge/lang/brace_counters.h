#pragma once

// Puts counters into C++ or Java source. Counting the source, and not what a compiler makes of it,
// gives the same exact figures under every compiler, at full optimisation.

#include "lang/instruments.h"
#include "lang/staging.h"

#include <string>
#include <vector>

namespace judge {

struct CounterSyntax {
    /// Statements that add 1 to the counter `{}`: before a statement, and first in a function.
    std::string statement;
    std::string call;
    /// Words that stand for the head of a loop, as macros can.
    std::vector<std::string> loop_words{};
};

/// Rewrites each staged file, and returns what the counters stand for. Every line keeps its number.
/// It reads brackets and keywords only, so odd enough code may no longer compile.
std::vector<Counter> add_counters(Staging& staging, const CounterSyntax& syntax);

} // namespace judge
