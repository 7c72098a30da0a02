#pragma once

namespace judge {

/// Unwinds the stack after Ctrl-C. Not a std::exception, so nothing turns it into a verdict.
struct Interrupted {};

/// Handles SIGINT, SIGTERM and SIGHUP: they end the program at once unless deferred.
void handle_interrupts();

/// Held by whatever must be cleaned up. Meanwhile a signal only makes `throw_if_interrupted` throw.
class DeferInterrupts {
public:
    DeferInterrupts();
    DeferInterrupts(const DeferInterrupts&) = delete;
    DeferInterrupts& operator=(const DeferInterrupts&) = delete;
    ~DeferInterrupts();
};

void throw_if_interrupted();

/// Dies of the deferred signal, if there is one, so that the caller's shell sees it.
void exit_if_interrupted();

} // namespace judge
