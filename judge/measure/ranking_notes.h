#pragma once

// What to tell the user who wants a better measurement.

#include "measure/statistics.h"

#include <string>
#include <vector>

namespace judge {

/// How much faster a variant's call became as it was repeated.
struct GainFromRepeating {
    std::string name;
    double factor; ///< 0 if it is not known
    double later_ms;
};

/// Names the variants whose input the processor learned. Empty if there are none.
std::string learning_note(const std::vector<GainFromRepeating>& gains);

/// Which option may tell apart the variants that share a rank. Empty if none is likely to.
std::string advice_on_ties(const std::vector<Place>& order);

} // namespace judge
