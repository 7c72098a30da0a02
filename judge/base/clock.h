#pragma once

#include <chrono>
#include <functional>

namespace judge {

/// Milliseconds since some fixed moment.
using Clock = std::function<double()>;

/// Wall time since it was made.
class Stopwatch {
public:
    double ms() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_)
            .count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

inline Clock wall_clock() {
    return [stopwatch = Stopwatch()] { return stopwatch.ms(); };
}

} // namespace judge
