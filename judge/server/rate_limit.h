#pragma once

#include "base/clock.h"
#include "server/limits.h"

#include <map>
#include <string>

namespace judge::server {

/// Lets each caller do something so many times at once, and from then on at a steady rate.
class RateLimit {
public:
    explicit RateLimit(Rate rate) : rate_(rate) {}

    /// Counts one use. Throws a Refusal if that is one too many.
    void count(const std::string& caller);

private:
    Rate rate_;
    Stopwatch clock_;
    /// When each will have all their uses back, in seconds on that clock.
    std::map<std::string, double> restored_at_;
    double last_sweep_ = 0;
};

} // namespace judge::server
