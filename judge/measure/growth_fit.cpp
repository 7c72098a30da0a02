#include "measure/growth_fit.h"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

constexpr size_t fewest_sizes = 4;
/// The cost at the first size is nearly all fixed. Taking all of it off would leave nothing there.
constexpr double fixed_part = 0.9;
/// The most by which the same step slows down as its data outgrows the caches.
constexpr double most_from_caches = 8;
/// Below these sizes a logarithm, or a power that is not whole, looks like the lesser terms.
constexpr double least_size_for_log_factor = 30;
constexpr double least_size_for_roots = 300;

struct Point {
    double size;
    double cost;
};
using Series = std::vector<Point>;

/// Counts are of the worst case, which no larger size can make better. Noise only adds to a time.
Series rising_series(const std::vector<SizeCost>& costs, Growth::Measure measure) {
    Series series;
    for (const SizeCost& cost : costs) {
        series.push_back({static_cast<double>(cost.size), figure_of(cost, measure)});
    }
    for (size_t i = 1; i < series.size(); ++i) {
        if (measure == Growth::Measure::Time) {
            Point& smaller = series[series.size() - 1 - i];
            smaller.cost = std::min(smaller.cost, series[series.size() - i].cost);
        } else {
            series[i].cost = std::max(series[i].cost, series[i - 1].cost);
        }
    }
    return series;
}

/// The position in [first, last] whose size is nearest to `size`, by ratio.
size_t nearest_to(const Series& series, double size, size_t first, size_t last) {
    const auto distance = [&](size_t i) { return std::abs(std::log(series[i].size / size)); };
    size_t best = first;
    for (size_t i = first; i <= last; ++i) {
        best = distance(i) < distance(best) ? i : best;
    }
    return best;
}

/// The p for which size^p passes through both.
double power_between(const Point& a, const Point& b) {
    return std::log(b.cost / a.cost) / std::log(b.size / a.size);
}

/// Three points that end at the last, about `ratio` apart in size where there is room.
struct Span {
    Point low;
    Point middle;
    Point high;

    Span(const Series& series, double ratio) : high(series.back()) {
        ratio = std::min(ratio, std::sqrt(high.size / series[0].size));
        const size_t second = nearest_to(series, high.size / ratio, 1, series.size() - 2);
        middle = series[second];
        low = series[nearest_to(series, middle.size / ratio, 0, second - 1)];
    }

    /// The p for which a + b × size^p passes through all three, so that a fixed cost does not hide
    /// the growth. A logarithm gives 0, and a cost that levels off gives less.
    double power() const {
        const double wanted = (high.cost - middle.cost) / (middle.cost - low.cost);
        double least = -1;
        double most = 8.1;
        for (int halvings = 0; halvings < 30; ++halvings) {
            const double p = (least + most) / 2;
            const double rise = (std::pow(high.size, p) - std::pow(middle.size, p)) /
                                (std::pow(middle.size, p) - std::pow(low.size, p));
            (rise < wanted ? least : most) = p;
        }
        return least;
    }
};

/// An exponential's power rises in step with the size.
bool is_exponential(const Series& series) {
    constexpr double least_rise = 1.25;
    const size_t last = series.size() - 1;
    const size_t half = nearest_to(series, series[last].size / 2, 1, last - 1);
    const size_t quarter = nearest_to(series, series[last].size / 4, 0, half - 1);
    const double late = power_between(series[half], series[last]);
    return late > steepest_polynomial &&
           late > least_rise * power_between(series[quarter], series[half]);
}

/// Whether the cost over size^degree rises steadily with the logarithm of the size. Lesser terms
/// make it rise too, but ever less.
bool has_log_factor(const Series& series, int degree) {
    constexpr double deepest_dip = 0.85;     // of the cost for each item, from one size to the next
    constexpr double least_share = 0.2;      // of the whole cost, for the term with the logarithm
    constexpr double least_steadiness = 0.6; // the late slope over the early one
    if (series.back().size < least_size_for_log_factor) {
        return false;
    }
    const double first_slope =
        (series[1].cost - series[0].cost) / (series[1].size - series[0].size);
    const double fixed = std::max(0.0, series[0].cost - first_slope * series[0].size);
    const auto per_item = [&](const Point& point) {
        return (point.cost - fixed) / std::pow(point.size, degree);
    };
    const auto slope = [&](const Point& a, const Point& b) {
        return (per_item(b) - per_item(a)) / std::log(b.size / a.size);
    };
    // A library sorts a short list in another way, so those are left out where there is room.
    const size_t first =
        degree == 1 && series.back().size >= 100 ? nearest_to(series, 20, 1, series.size() - 3) : 1;
    const Span span(Series(series.begin() + static_cast<ptrdiff_t>(first), series.end()), 10);
    for (size_t i = 1; i < series.size(); ++i) {
        if (series[i - 1].size >= span.low.size &&
            per_item(series[i]) < deepest_dip * per_item(series[i - 1])) {
            return false;
        }
    }
    const double early = slope(span.low, span.middle);
    const double late = slope(span.middle, span.high);
    const double share = std::min(early, late) * std::log(span.high.size) / per_item(span.high);
    return share > least_share && late > least_steadiness * early;
}

/// These rise in stairs, so they are looked at over the whole range.
GrowthClass class_below_linear(const Series& series) {
    using enum GrowthClass;
    const Span span(series, HUGE_VAL);
    const double early_rise = span.middle.cost - span.low.cost;
    const double late_rise = span.high.cost - span.middle.cost;
    const bool levels_off = late_rise < early_rise / 4;
    const bool hardly_rises = late_rise < 3 || late_rise < span.high.cost / 50;
    if (levels_off || hardly_rises) {
        return Constant;
    }
    const double power = early_rise > 0 ? span.power() : 0;
    if (power < 0.25) { // the classes meet half way: these have 0, 0.5 and 1
        return Logarithmic;
    }
    return power < 0.75 && span.high.size >= least_size_for_roots ? SquareRoot : Linear;
}

/// Such as n√n. A sum of two whole powers passes through that too, but does not stay there.
bool has_half_power(const Series& series, double power) {
    const auto is_near_half = [&](double p) {
        return std::abs(p - std::floor(power) - 0.5) < 0.12;
    };
    return series.back().size >= least_size_for_roots && is_near_half(power) &&
           is_near_half(Span(series, 12).power());
}

std::optional<GrowthClass> class_of_counts(const Series& series) {
    using enum GrowthClass;
    const Span span(series, 4);
    const bool rises_twice = span.low.cost < span.middle.cost && span.middle.cost < span.high.cost;
    // One lucky input would bend the span's power too far, so its last step and a wider look bound
    // it.
    constexpr double most_over_last_step = 0.3;
    constexpr double most_over_wide_look = 0.45;
    const double fixed = fixed_part * series[0].cost;
    const double last_step = power_between({span.middle.size, span.middle.cost - fixed},
                                           {span.high.size, span.high.cost - fixed});
    const Point& far = series[nearest_to(series, span.high.size / 30, 1, series.size() - 2)];
    const double wide_look =
        power_between({far.size, far.cost - fixed}, {span.high.size, span.high.cost - fixed});
    const double power = rises_twice ? std::min({span.power(), last_step + most_over_last_step,
                                                 wide_look + most_over_wide_look})
                                     : 0;
    if (power < 0.7 || span.high.cost - span.low.cost < std::sqrt(span.high.size)) {
        return class_below_linear(series);
    }
    if (is_exponential(series)) {
        return Exponential;
    }
    if (has_half_power(series, power)) {
        return std::nullopt;
    }
    switch (std::lround(power - 0.05)) { // a logarithm adds a little to a power
    case 1: return has_log_factor(series, 1) ? Linearithmic : Linear;
    case 2: return has_log_factor(series, 2) ? QuadraticLog : Quadratic;
    case 3: return Cubic;
    default: return std::nullopt;
    }
}

/// A clock can show a whole factor of n, and nothing finer: caches alone bend it by a logarithm.
/// So the time must both end near that power, and have left the power below it far behind.
bool time_has_degree(const Series& series, int degree, double noise_ms) {
    const Point& last = series.back();
    const auto power_over = [&](double ratio) {
        const Point& from = series[nearest_to(series, last.size / ratio, 0, series.size() - 2)];
        const double fixed_ms = fixed_part * series[0].cost;
        return power_between({from.size, from.cost - fixed_ms}, {last.size, last.cost - fixed_ms});
    };
    const auto per_lower_power = [&](const Point& point) {
        return point.cost / std::pow(point.size, degree - 1);
    };
    const double least = per_lower_power(std::ranges::min(series, {}, per_lower_power));
    const double lead = per_lower_power(last) / least;
    const bool ends_near = power_over(4) > degree - 0.38 && power_over(10) > degree - 0.58;
    if (degree == 1) {
        constexpr double least_lead = 1.8;
        constexpr double sure_lead = 30; // whatever the power, which a JIT can flatten
        return last.cost > noise_ms && lead > (ends_near ? least_lead : sure_lead);
    }
    const bool began_before_last = per_lower_power(series[series.size() - 2]) > 2 * least;
    return ends_near && began_before_last && lead > most_from_caches && last.cost > 1000 * noise_ms;
}

GrowthClass class_of_times(const Series& series, double noise_ms) {
    using enum GrowthClass;
    for (const auto& [degree, growth] : {std::pair{3, Cubic}, {2, Quadratic}, {1, Linear}}) {
        if (time_has_degree(series, degree, noise_ms)) {
            return growth;
        }
    }
    return Constant;
}

/// If not, the steps account for all of the time.
bool steps_slow_down(const std::vector<SizeCost>& costs) {
    constexpr double slowest_plain_step_ms = 0.0003; // even with a garbage collector at work
    const auto step_ms = [](const SizeCost& cost) {
        return cost.time_ms / static_cast<double>(cost.steps + 1);
    };
    const double last_ms = step_ms(costs.back());
    const double lead = last_ms / step_ms(std::ranges::min(costs, {}, step_ms));
    const bool steps_are_fixed = costs.back().steps <= 2 * costs[0].steps;
    return steps_are_fixed || (lead > most_from_caches && last_ms > slowest_plain_step_ms);
}

/// Whether some smaller input cost far more than the largest, which so was no worst case.
bool falls_back(const std::vector<SizeCost>& costs) {
    const int64_t most = std::ranges::max(costs, {}, &SizeCost::steps).steps;
    return most > 10 * costs.back().steps + 1000;
}

/// What the class multiplies by between two sizes. Not for an exponential.
double factor_between(GrowthClass growth, double from, double to) {
    using enum GrowthClass;
    const double ratio = to / from;
    const double logarithms = std::log(to + 1) / std::log(from + 1);
    switch (growth) {
    case Logarithmic: return logarithms;
    case SquareRoot: return std::sqrt(ratio);
    case Linear: return ratio;
    case Linearithmic: return ratio * logarithms;
    case Quadratic: return ratio * ratio;
    case QuadraticLog: return ratio * ratio * logarithms;
    case Cubic: return ratio * ratio * ratio;
    case Constant:
    case Exponential: break;
    }
    return 1;
}

} // namespace

std::optional<size_t> end_of_rise(const std::vector<SizeCost>& costs) {
    const auto work = [&](size_t i) { return costs[i].steps + costs[i].library_steps; };
    int64_t most = 0;
    for (size_t i = 0; i < costs.size(); ++i) {
        most = std::max(most, work(i));
    }
    for (size_t i = fewest_sizes - 1; i + 2 < costs.size(); ++i) {
        if (costs[i].limit_reached > 0 && work(i) > 2 * work(0) && most < work(i) + work(i) / 4) {
            return i;
        }
    }
    return std::nullopt;
}

void fit_growth(Growth& growth, std::optional<double> clock_noise_ms) {
    using enum Growth::Measure;
    const std::vector<SizeCost>& costs = growth.costs;
    if (costs.size() < fewest_sizes) {
        growth.obstacle = Growth::Obstacle::TooFewSizes;
        return;
    }
    if (falls_back(costs)) {
        growth.obstacle = Growth::Obstacle::CostFalls;
        return;
    }
    growth.fitted = growth.of_steps = class_of_counts(rising_series(costs, Steps));
    if (!growth.fitted) {
        growth.obstacle = Growth::Obstacle::NoClassFits;
        return;
    }
    const auto take_if_faster = [&](Growth::Measure measure, std::optional<GrowthClass> found) {
        if (found > growth.fitted) {
            growth.fitted = found;
            growth.measure = measure;
        }
    };
    take_if_faster(LibrarySteps, class_of_counts(rising_series(costs, LibrarySteps)));
    if (clock_noise_ms && steps_slow_down(costs)) {
        take_if_faster(Time, class_of_times(rising_series(costs, Time), *clock_noise_ms));
    }
}

std::optional<double> predict_ms(const Growth& growth, int64_t size) {
    if (!growth.fitted) {
        return std::nullopt;
    }
    const Series series = rising_series(growth.costs, growth.measure);
    const Point& last = series.back();
    const auto to = static_cast<double>(size);
    const double last_ms = growth.costs.back().time_ms;
    if (growth.fitted != GrowthClass::Exponential) {
        return last_ms * factor_between(*growth.fitted, last.size, to);
    }
    const Point& earlier = series[series.size() - 3];
    const double factor =
        std::pow(last.cost / earlier.cost, (to - last.size) / (last.size - earlier.size));
    return std::min(last_ms * factor, 1e100); // so that it stays a number
}

} // namespace judge
