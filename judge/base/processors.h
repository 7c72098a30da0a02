#pragma once

#include <optional>
#include <sched.h>

namespace judge {

/// The number of processors that this process may use.
int processor_count();

/// Keeps this thread on one processor while it lasts, or with none given leaves it free. A program
/// that is started meanwhile stays on that processor for good.
class ProcessorPin {
public:
    explicit ProcessorPin(std::optional<int> processor);
    ProcessorPin(const ProcessorPin&) = delete;
    ProcessorPin& operator=(const ProcessorPin&) = delete;
    ~ProcessorPin();

private:
    std::optional<cpu_set_t> allowed_before_;
};

/// The one that this thread is on, which the kernel chose for being free.
std::optional<int> current_processor();

} // namespace judge
