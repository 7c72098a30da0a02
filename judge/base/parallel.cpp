#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace judge {

void parallel_for(size_t count, int jobs, const std::function<void(size_t)>& task) {
    std::atomic<size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto work = [&] {
        for (size_t index = next++; index < count && !failed; index = next++) {
            try {
                task(index);
            } catch (...) {
                if (!failed.exchange(true)) {
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (size_t i = 1; i < std::min(count, static_cast<size_t>(jobs)); ++i) {
            helpers.emplace_back(work);
        }
        work();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void run_side_by_side(int jobs, const std::vector<std::function<void()>>& tasks) {
    parallel_for(tasks.size(), jobs, [&](size_t i) { tasks[i](); });
}

} // namespace judge
