#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace judge {

/// Calls `task(0)` to `task(count - 1)` on up to `jobs` threads, the caller's among them.
/// After an exception no new task starts, and the first one is rethrown.
void parallel_for(size_t count, int jobs, const std::function<void(size_t)>& task);

/// The same for a few different tasks.
void run_side_by_side(int jobs, const std::vector<std::function<void()>>& tasks);

} // namespace judge
