// Sorting alone cannot pair such items: noise in a first number shuffles rows that differ in their
// second. So the items are first split into groups, wherever a gap in one of their numbers is too
// wide for any pair to cross. Most groups are then one pair. A larger one is paired in sorted
// order, and whatever is left over looks for a chain of swaps among its neighbours.

#include "check/near_matching.h"

#include "base/interrupt.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <span>

namespace judge {
namespace {

struct Point {
    const Coordinates* coordinates;
    size_t position;
    bool is_expected;

    double at(size_t axis) const { return (*coordinates)[axis]; }
};

void sort_along(size_t axis, std::span<Point> points) {
    std::ranges::sort(points, {}, [&](const Point& point) { return point.at(axis); });
}

/// The axis along which the group spans the most tolerances.
size_t widest_axis(std::span<const Point> group) {
    size_t widest = 0;
    double widest_span = 0;
    for (size_t axis = 0; axis < group[0].coordinates->size(); ++axis) {
        const auto [low, high] =
            std::ranges::minmax(group, {}, [&](const Point& point) { return point.at(axis); });
        const double span = (high.at(axis) - low.at(axis)) /
                            std::max({1.0, std::abs(low.at(axis)), std::abs(high.at(axis))});
        if (span > widest_span) {
            widest = axis;
            widest_span = span;
        }
    }
    return widest;
}

class NearMatcher {
public:
    NearMatcher(size_t expected_count, size_t actual_count, double tolerance,
                const std::function<bool(size_t, size_t)>& fits)
        : partner_of_expected(expected_count, unmatched), tolerance_(tolerance), fits_(fits),
          owner_(actual_count), reached_from_(actual_count) {}

    /// All the points have as many coordinates.
    void match(std::span<Point> points) {
        std::vector<std::span<Point>> groups{points};
        for (size_t axis = 0; axis < points[0].coordinates->size(); ++axis) {
            groups = split_at_gaps(groups, axis);
        }
        for (const std::span<Point> group : groups) {
            match_group(group);
        }
    }

    std::vector<size_t> partner_of_expected;

private:
    /// Whether no pair can have one item at or below `low` and the other at or above `high`.
    /// Past a tolerance of 1, a number far from zero is close to everything nearer.
    bool is_gap(double low, double high) const {
        return tolerance_ <= 1 && !close_enough(low, high, tolerance_) &&
               !close_enough(high, low, tolerance_);
    }

    std::vector<std::span<Point>> split_at_gaps(const std::vector<std::span<Point>>& groups,
                                                size_t axis) const {
        std::vector<std::span<Point>> parts;
        for (const std::span<Point> group : groups) {
            throw_if_interrupted();
            sort_along(axis, group);
            size_t first = 0;
            for (size_t i = 1; i <= group.size(); ++i) {
                if (i == group.size() || is_gap(group[i - 1].at(axis), group[i].at(axis))) {
                    parts.push_back(group.subspan(first, i - first));
                    first = i;
                }
            }
        }
        return parts;
    }

    void match_group(std::span<Point> group) {
        axis_ = widest_axis(group);
        sort_along(axis_, group);
        std::vector<const Point*> expected;
        actual_.clear();
        for (const Point& point : group) {
            (point.is_expected ? expected : actual_).push_back(&point);
        }
        size_t free_count = actual_.size() - pair_in_order(expected);
        for (const Point* point : expected) {
            if (free_count > 0 && partner_of_expected[point->position] == unmatched) {
                free_count -= make_room_for(point) ? 1 : 0;
            }
        }
    }

    void link(const Point* expected, size_t actual_position) {
        partner_of_expected[expected->position] = actual_position;
        owner_[actual_position] = expected;
    }

    /// Returns the number of pairs.
    size_t pair_in_order(const std::vector<const Point*>& expected) {
        size_t pairs = 0;
        auto wanted = expected.begin();
        auto got = actual_.begin();
        while (wanted != expected.end() && got != actual_.end()) {
            if (fits_((*wanted)->position, (*got)->position)) {
                link(*wanted, (*got)->position);
                ++pairs;
                ++wanted;
                ++got;
            } else if (*wanted < *got) { // which is earlier in the sorted group
                ++wanted;
            } else {
                ++got;
            }
        }
        return pairs;
    }

    /// The actual points that are close to `expected` along the group's axis.
    std::span<const Point* const> neighbours_of(const Point& expected) const {
        const double centre = expected.at(axis_);
        const auto is_close = [&](const Point* point) {
            return close_enough(centre, point->at(axis_), tolerance_);
        };
        const auto first = std::ranges::partition_point(actual_, [&](const Point* point) {
            return point->at(axis_) < centre && !is_close(point);
        });
        return {first, std::partition_point(first, actual_.end(), is_close)};
    }

    /// Looks for a chain of swaps that frees a partner for `start`: an augmenting path. What a
    /// failed search has reached leads to nothing free, and stays marked so as to be passed over.
    bool make_room_for(const Point* start) {
        std::vector<size_t> reached;
        for (std::deque<const Point*> queue{start}; !queue.empty(); queue.pop_front()) {
            throw_if_interrupted();
            for (const Point* neighbour : neighbours_of(*queue.front())) {
                const size_t got = neighbour->position;
                if (reached_from_[got] != nullptr || !fits_(queue.front()->position, got)) {
                    continue;
                }
                reached_from_[got] = queue.front();
                reached.push_back(got);
                if (owner_[got] != nullptr) {
                    queue.push_back(owner_[got]);
                    continue;
                }
                swap_back_from(got);
                for (const size_t position : reached) {
                    reached_from_[position] = nullptr;
                }
                return true;
            }
        }
        return false;
    }

    void swap_back_from(size_t free) {
        while (free != unmatched) {
            const Point* const taker = reached_from_[free];
            const size_t given_up = partner_of_expected[taker->position];
            link(taker, free);
            free = given_up;
        }
    }

    double tolerance_;
    const std::function<bool(size_t, size_t)>& fits_;
    /// These two are by the position of an actual item, and point to expected ones.
    std::vector<const Point*> owner_;
    std::vector<const Point*> reached_from_;
    /// Of the group in hand: its actual points, sorted along its widest axis.
    std::vector<const Point*> actual_;
    size_t axis_ = 0;
};

} // namespace

bool close_enough(double expected, double actual, double tolerance) {
    const double allowed = tolerance * std::max(1.0, std::abs(expected));
    return expected == actual ||
           (std::isfinite(expected) && std::abs(expected - actual) <= allowed);
}

std::vector<size_t> match_near_items(const std::vector<Coordinates>& expected,
                                     const std::vector<Coordinates>& actual, double tolerance,
                                     const std::function<bool(size_t, size_t)>& fits) {
    std::map<size_t, std::vector<Point>> by_size;
    for (const std::vector<Coordinates>* side : {&expected, &actual}) {
        for (size_t i = 0; i < side->size(); ++i) {
            const Coordinates& item = (*side)[i];
            if (std::ranges::none_of(item, [](double number) { return std::isnan(number); })) {
                by_size[item.size()].push_back({&item, i, side == &expected});
            }
        }
    }
    NearMatcher matcher(expected.size(), actual.size(), tolerance, fits);
    for (auto& [size, points] : by_size) {
        matcher.match(points);
    }
    return std::move(matcher.partner_of_expected);
}

} // namespace judge
