#include "model/growth.h"

namespace judge {

std::string growth_code(GrowthClass growth) {
    using enum GrowthClass;
    switch (growth) {
    case Constant: return "1";
    case Logarithmic: return "log n";
    case SquareRoot: return "sqrt n";
    case Linear: return "n";
    case Linearithmic: return "n log n";
    case Quadratic: return "n^2";
    case QuadraticLog: return "n^2 log n";
    case Cubic: return "n^3";
    case Exponential: break;
    }
    return "exponential";
}

double figure_of(const SizeCost& cost, Growth::Measure measure) {
    using enum Growth::Measure;
    switch (measure) {
    case Steps: return static_cast<double>(cost.steps);
    case LibrarySteps: return static_cast<double>(cost.library_steps);
    case Time: break;
    }
    return cost.time_ms;
}

} // namespace judge
