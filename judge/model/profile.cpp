#include "model/profile.h"

#include <algorithm>

namespace judge {

int64_t Profile::steps() const {
    int64_t total = 0;
    for (const ProfiledLine& line : lines) {
        total += line.count.value_or(0);
    }
    return total;
}

int64_t Profile::allocations() const {
    int64_t total = 0;
    for (const ProfiledLine& line : lines) {
        total += line.allocations;
    }
    return total;
}

int64_t Profile::allocated_bytes() const {
    int64_t total = 0;
    for (const ProfiledLine& line : lines) {
        total += line.allocated_bytes;
    }
    return total;
}

std::vector<double> Profile::heat_of_lines() const {
    const auto all_steps = static_cast<double>(std::max<int64_t>(steps(), 1));
    std::vector<double> heat;
    heat.reserve(lines.size());
    for (const ProfiledLine& line : lines) {
        heat.push_back(has_times ? line.time_share
                                 : static_cast<double>(line.count.value_or(0)) / all_steps);
    }
    return heat;
}

std::vector<size_t> Profile::hottest_lines() const {
    const std::vector<double> heat = heat_of_lines();
    std::vector<size_t> positions;
    for (size_t i = 0; i < lines.size(); ++i) {
        if (heat[i] > 0) {
            positions.push_back(i);
        }
    }
    std::ranges::stable_sort(positions, std::greater(), [&](size_t i) { return heat[i]; });
    return positions;
}

std::optional<size_t> Profile::function_at(size_t file, size_t line) const {
    // Functions are listed in the order in which they open, so the last that fits is the innermost.
    std::optional<size_t> found;
    for (size_t i = 0; i < functions.size(); ++i) {
        const ProfiledFunction& function = functions[i];
        // A lambda's first line is also a statement of the function around it.
        const size_t first = function.first_line + (found ? 1 : 0);
        if (function.file == file && first <= line && line <= function.last_line) {
            found = i;
        }
    }
    return found;
}

} // namespace judge
