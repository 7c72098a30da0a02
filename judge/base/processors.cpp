#include "base/processors.h"

namespace judge {
namespace {

std::optional<cpu_set_t> allowed_processors() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? std::optional(allowed)
                                                               : std::nullopt;
}

} // namespace

int processor_count() {
    const std::optional<cpu_set_t> allowed = allowed_processors();
    return allowed ? CPU_COUNT(&*allowed) : 1;
}

ProcessorPin::ProcessorPin(std::optional<int> processor)
    : allowed_before_(processor ? allowed_processors() : std::nullopt) {
    if (processor && allowed_before_) {
        cpu_set_t one;
        CPU_ZERO(&one);
        CPU_SET(*processor, &one);
        sched_setaffinity(0, sizeof one, &one); // if it is refused, times are only less steady
    }
}

ProcessorPin::~ProcessorPin() {
    if (allowed_before_) {
        sched_setaffinity(0, sizeof *allowed_before_, &*allowed_before_);
    }
}

std::optional<int> current_processor() {
    const int processor = sched_getcpu();
    return processor >= 0 && processor < CPU_SETSIZE ? std::optional(processor) : std::nullopt;
}

} // namespace judge
