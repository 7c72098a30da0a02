#pragma once

#include "lang/staging.h"

#include <vector>

namespace judge {

/// Makes the staged files call JudgeCounters.java for each statement, and JudgeLibrary.java for the
/// commonest sorts, searches and copies of the library.
std::vector<Counter> add_java_counters(Staging& staging);

} // namespace judge
