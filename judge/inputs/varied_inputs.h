#pragma once

#include "inputs/input_source.h"

namespace judge {

/// Up to `count` different inputs that the problem lacks, for storing: the smallest, then small and
/// middling ones with narrow and wide values, and the largest in several shapes. Fewer if the
/// constraints allow no more.
std::vector<std::string> varied_inputs(InputSource& inputs, const Problem& problem, size_t count,
                                       uint64_t seed);

} // namespace judge
