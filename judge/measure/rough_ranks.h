#pragma once

// Ranking more solutions than can be compared side by side.

#include "model/grades.h"

#include <string>
#include <vector>

namespace judge {

/// A solution, and what it took when it was judged.
struct TimedOnce {
    std::string name;
    double ms;
};

/// Each one's position in `timed`, which is in order of time, with its rank; the fastest first.
///
/// Such times are rough, so a solution shares a rank until it takes far longer than the first of
/// that rank. The comparison of the leaders decides instead for the first ranks, as far as it has
/// placed everyone in them: nobody is put behind a solution that they were not measured against.
std::vector<std::pair<size_t, Rank>> rough_ranks(const std::vector<TimedOnce>& timed,
                                                 const Ranking& leaders);

} // namespace judge
