#include "base/interrupt.h"

#include <atomic>
#include <csignal>

namespace judge {
namespace {

std::atomic<int> deferrals;
std::atomic<int> pending_signal;

void on_signal(int number) {
    pending_signal = number;
    if (deferrals == 0) {
        exit_if_interrupted();
    }
}

} // namespace

void handle_interrupts() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a hang-up stays ignored.
        if (std::signal(number, on_signal) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
    // A closed pipe or a full quota is an error to report, and children must be waitable.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
}

DeferInterrupts::DeferInterrupts() {
    ++deferrals;
}

DeferInterrupts::~DeferInterrupts() {
    --deferrals;
}

void throw_if_interrupted() {
    if (pending_signal != 0) {
        throw Interrupted{};
    }
}

void exit_if_interrupted() {
    if (const int number = pending_signal; number != 0) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

} // namespace judge
