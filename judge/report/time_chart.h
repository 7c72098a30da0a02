#pragma once

#include <string>
#include <vector>

namespace judge {

/// Lines of times on a logarithmic scale. `x` may be in any unit.
struct TimeChart {
    struct Point {
        double x;
        double ms;
    };

    struct Line {
        std::string name;
        std::vector<Point> points{};
    };

    /// One that is outside the points' range is left out.
    struct Label {
        double x;
        std::string text;
    };

    std::string description; ///< for those who cannot see it
    std::vector<Line> lines{};
    std::vector<Label> labels{};

    /// The drawing and its legend.
    std::string html() const;
};

} // namespace judge
