#include "run/profile_records.h"

#include "base/text.h"

#include <algorithm>

namespace judge {
namespace {

/// Far above any true figure, and low enough that no sum of them overflows.
constexpr int64_t max_figure = int64_t{1} << 42;
constexpr int64_t max_microseconds = int64_t{1} << 32;

/// Empty if one of them is no number, or too large.
std::vector<int64_t> numbers_in(std::string_view text) {
    std::vector<int64_t> numbers;
    for (const std::string_view word : split(text, ' ')) {
        const auto number = parse_number<int64_t>(word);
        if (!number || *number > max_figure || *number < -max_figure) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

void ProfileRecords::read(std::string_view text) {
    for (const std::string_view record : split(text, '\n')) {
        const std::string_view word = before(record, " ");
        std::vector<int64_t> numbers = numbers_in(after(record, " "));
        if (numbers.empty()) {
            continue;
        }
        // A runtime may take back time that its own instruments used.
        if (word == "time" && std::abs(numbers[0]) <= max_microseconds) {
            microseconds[{numbers.begin() + 1, numbers.end()}] += numbers[0];
        }
        if (std::ranges::min(numbers) < 0) {
            continue;
        }
        if (word == "library") {
            library_steps = numbers[0];
        }
        if (word == "count" && static_cast<size_t>(numbers[0]) < totals.size()) {
            has_counts = true;
            has_allocations = numbers.size() == 4;
            numbers.resize(4);
            totals[numbers[0]] = {numbers[1], numbers[2], numbers[3]};
        }
    }
}

} // namespace judge
