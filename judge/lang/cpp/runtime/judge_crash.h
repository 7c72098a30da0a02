#pragma once

// Names the cause of a crash from inside the dying process.

#include "judge_channel.h"

#include <csignal>
#include <cstdlib>
#include <cxxabi.h>
#include <exception>
#include <new>
#include <sys/resource.h>
#include <typeinfo>

namespace judge_runtime {

inline uintptr_t stack_top;
inline uintptr_t stack_size;

/// Shows what was printed before the crash, unless the crash was in the middle of printing.
inline void flush_printed() {
    if (ftrylockfile(stdout) == 0) {
        std::fflush(stdout);
    }
}

inline void on_fatal_signal(int number, siginfo_t* info, void*) {
    flush_printed();
    const auto address = reinterpret_cast<uintptr_t>(info->si_addr);
    constexpr uintptr_t near_null = 65536;
    constexpr uintptr_t largest_frame = 1U << 30;
    if (number == SIGSEGV && info->si_code == SEGV_MAPERR && address < near_null) {
        fail("null-pointer",
             "Null pointer dereference (SIGSEGV). Indexing an empty vector does this too.");
    }
    if (number == SIGSEGV && address < stack_top &&
        stack_top - address < stack_size + largest_frame) {
        fail("stack-overflow",
             "Stack overflow: recursion that never reaches a base case, or a huge local array.");
    }
    before_failing();
    std::raise(number); // the handler is reset, so the judge sees the signal itself
}

/// Runs where the exception was thrown, with the stack intact for a sanitizer to print.
[[noreturn]] inline void on_uncaught_exception() {
    flush_printed();
    const std::type_info* const type = abi::__cxa_current_exception_type();
    if (type == nullptr) {
        fail("other-crash",
             "std::terminate was called, as when a thread is neither joined nor detached.");
    }
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    name = name != nullptr ? name : type->name();
    char text[1024];
    try {
        throw;
    } catch (const std::bad_alloc&) {
        fail("allocation-refused");
    } catch (const std::exception& error) {
        std::snprintf(text, sizeof text, "Uncaught exception %s: %s", name, error.what());
    } catch (const char* message) {
        std::snprintf(text, sizeof text, "Uncaught exception: %s", message);
    } catch (int value) {
        std::snprintf(text, sizeof text, "Uncaught exception of type int: %d", value);
    } catch (...) {
        std::snprintf(text, sizeof text, "Uncaught exception of type %s", name);
    }
#ifdef JUDGE_SANITIZED
    std::fprintf(stderr, "judge-cause: %s\n", text);
    std::abort();
#else
    fail("uncaught-exception", text);
#endif
}

inline void watch_for_crashes() {
    std::set_terminate(on_uncaught_exception);
#ifndef JUDGE_SANITIZED
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    stack_size = limit.rlim_cur;
    stack_top = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));

    static char spare_stack[65536];
    const stack_t stack{spare_stack, 0, sizeof spare_stack};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_sigaction = on_fatal_signal;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER);
    const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (const int number : fatal_signals) {
        sigaction(number, &action, nullptr);
    }
#endif
}

} // namespace judge_runtime
