#include "grading/store/machine.h"

#include "base/clock.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>
#include <sys/utsname.h>

namespace judge {
namespace {

/// The best of many short runs, since other work can only slow one down.
double measure_pace_ms() {
    std::array<uint32_t, 4096> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    std::minstd_rand random;
    double best_ms = INFINITY;
    for (int run = 0; run < 30; ++run) {
        std::ranges::shuffle(numbers, random);
        const Stopwatch clock;
        std::ranges::sort(numbers);
        best_ms = std::min(best_ms, clock.ms());
    }
    return best_ms;
}

} // namespace

const std::string& this_machine_name() {
    static const std::string name = [] {
        utsname system{};
        uname(&system);
        return std::string(system.nodename);
    }();
    return name;
}

const Machine& this_machine() {
    static const Machine machine{this_machine_name(), measure_pace_ms()};
    return machine;
}

} // namespace judge
