#pragma once

#include <array>
#include <stdexcept>

/// The number of ways to place n queens: sequence A000170 of the OEIS, https://oeis.org/A000170.
/// Outside the table it throws, which the judge reports as its own failure and not the solution's.
inline long long knownCount(int n) {
    constexpr std::array<long long, 21> counts = {
        1,      1,       0,        0,        2,         10,         4,
        40,     92,      352,      724,      2680,      14200,      73712,
        365596, 2279184, 14772512, 95815104, 666090624, 4968057848, 39029188884};
    if (n < 0 || n >= static_cast<int>(counts.size())) {
        throw std::out_of_range("the checker knows the count only for n from 0 to 20");
    }
    return counts[n];
}
