#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// From the slowest growth to the fastest.
enum class GrowthClass {
    Constant,
    Logarithmic,
    SquareRoot,
    Linear,
    Linearithmic,
    Quadratic,
    QuadraticLog,
    Cubic,
    Exponential,
};

/// As in the JSON report: "n^2".
std::string growth_code(GrowthClass growth);

/// What a solution cost at one size, each figure on the input that was worst for it.
struct SizeCost {
    int64_t size = 0;
    int64_t steps = 0;
    int64_t library_steps = 0;
    double time_ms = 0;
    /// If an argument grew up to this size and can grow no further, its limit; else 0.
    int64_t limit_reached = 0;
};

/// How a solution's cost rises with the size of its input.
struct Growth {
    enum class Measure { Steps, LibrarySteps, Time };

    /// Why there is no class.
    enum class Obstacle { None, TooFewSizes, CostFalls, NoClassFits };

    struct AtLargest {
        int64_t size;
        double time_ms;
        bool is_measured; ///< and not predicted
        int64_t limit_ms;
    };

    /// By size, ascending.
    std::vector<SizeCost> costs{};
    /// The arguments' sizes at the last of them: "nums.length = 1,000".
    std::string last_sizes{};
    /// The size of a design problem's input is its number of calls.
    bool is_of_calls = false;

    std::optional<GrowthClass> fitted{};
    Obstacle obstacle = Obstacle::None;
    /// The measure that grows fastest, and so gave the class.
    Measure measure = Measure::Steps;
    /// The class of the steps alone.
    std::optional<GrowthClass> of_steps{};
    /// Nothing unless the constraints set a largest size.
    std::optional<AtLargest> at_largest{};
};

double figure_of(const SizeCost& cost, Growth::Measure measure);

} // namespace judge
