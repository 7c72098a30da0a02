#pragma once

#include "inputs/input_source.h"
#include "jobs/stress/participant.h"

namespace judge {

/// Some inputs within the constraints have an answer too large for any solution to build: a page
/// may promise "fewer than 150 combinations" only in its prose. This tells them from a slow
/// solution, by how the answer grows over the sizes that the solution can finish.
class AnswerGrowth {
public:
    AnswerGrowth(Participant& subject, InputSource& inputs);

    bool is_too_large_at(int64_t size) const;
    /// The largest size that was finished.
    int64_t last_size() const { return points_.empty() ? 1 : points_.back().size; }

private:
    struct Point {
        int64_t size;
        size_t answer_bytes;
    };

    std::vector<Point> points_; ///< by ascending size
};

} // namespace judge
