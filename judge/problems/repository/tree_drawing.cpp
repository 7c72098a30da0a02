#include "problems/repository/tree_drawing.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

struct DrawnMark {
    std::string text;
    double column; ///< of its middle
};

/// Its numbers, or its slashes.
std::vector<DrawnMark> marks_in_row(const std::string& row) {
    std::vector<DrawnMark> marks;
    for (size_t at = row.find_first_not_of(' '); at != std::string::npos;) {
        const size_t end =
            contains("/\\", row.substr(at, 1)) ? at + 1 : std::min(row.find(' ', at), row.size());
        marks.push_back({row.substr(at, end - at), static_cast<double>(at + end - 1) / 2});
        at = row.find_first_not_of(' ', end);
    }
    return marks;
}

/// The place in the level order that an edge leads to: twice its parent's position, plus one for a
/// right child. A `/` hangs left of its parent, and a `\` right of it.
std::optional<size_t> slot_of_edge(const DrawnMark& edge, const std::vector<DrawnMark>& parents) {
    const bool is_right = edge.text == "\\";
    const auto distance = [&](const DrawnMark& parent) {
        return std::abs(parent.column + (is_right ? 1 : -1) - edge.column);
    };
    const auto nearest = std::ranges::min_element(parents, {}, distance);
    if (std::ranges::count(parents, distance(*nearest), distance) > 1) {
        return std::nullopt;
    }
    return 2 * static_cast<size_t>(nearest - parents.begin()) + (is_right ? 1 : 0);
}

bool are_numbers(const std::vector<DrawnMark>& marks) {
    return std::ranges::all_of(
        marks, [](const DrawnMark& mark) { return parse_number<int>(mark.text).has_value(); });
}

} // namespace

std::optional<std::string> level_order_of_drawing(const std::vector<std::string>& rows) {
    std::vector<DrawnMark> parents = marks_in_row(rows.at(0));
    if (rows.size() % 2 == 0 || parents.size() != 1 || !are_numbers(parents)) {
        return std::nullopt;
    }
    std::vector<std::string> values{parents[0].text};
    for (size_t row = 1; row < rows.size(); row += 2) {
        const std::vector<DrawnMark> edges = marks_in_row(rows[row]);
        const std::vector<DrawnMark> children = marks_in_row(rows[row + 1]);
        if (edges.empty() || edges.size() != children.size() || !are_numbers(children)) {
            return std::nullopt;
        }
        const size_t first = values.size();
        values.resize(first + 2 * parents.size(), "null");
        size_t next_free = 0;
        for (size_t i = 0; i < edges.size(); ++i) {
            const std::optional<size_t> slot = slot_of_edge(edges[i], parents);
            if (!contains("/\\", edges[i].text) || !slot || *slot < next_free) {
                return std::nullopt;
            }
            values[first + *slot] = children[i].text;
            next_free = *slot + 1;
        }
        parents = children;
    }
    return "[" + join(values, ",") + "]";
}

} // namespace judge
