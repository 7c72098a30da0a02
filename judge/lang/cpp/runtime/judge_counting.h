#pragma once

// What lang/brace_counters.h puts into a solution calls these. JUDGE_COUNTERS is their number.

#include "judge_host.h"

#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#define JUDGE_HAS_ONE_THREAD (__libc_single_threaded != 0)
#else
#define JUDGE_HAS_ONE_THREAD false
#endif

// The fork server has it.
extern "C" __attribute__((weak, visibility("default"))) void
judge_report_counts(judge_runtime::Counter*, judge_runtime::Size, judge_runtime::Counter**);

namespace judge_runtime {

static Counter counters[JUDGE_COUNTERS + 1];

/// Of the statement that is running, which pays for what is allocated.
static Counter* current_counter;

__attribute__((constructor(101))) static void begin_counting() {
    judge_report_counts(counters, JUDGE_COUNTERS, &current_counter);
}

/// The accesses are volatile since a crash or an endless loop must find them done.
static inline void make_current(Counter* counter) {
    *static_cast<Counter* volatile*>(&current_counter) = counter;
}

static inline void add_one(Counter& counter) {
    volatile Long& runs = counter.runs;
    if (JUDGE_HAS_ONE_THREAD) {
        runs = runs + 1;
    } else {
        __atomic_fetch_add(&runs, 1, __ATOMIC_RELAXED);
    }
    make_current(&counter);
}

static constexpr void judge_count(Size counter) {
    if (!__builtin_is_constant_evaluated()) {
        add_one(counters[counter]);
    }
}

/// Counts a call, and makes the caller's statement current again when it returns.
class CountedCall {
public:
    constexpr explicit CountedCall(Size counter) {
        if (!__builtin_is_constant_evaluated()) {
            caller_ = current_counter;
            add_one(counters[counter]);
        }
    }

    constexpr ~CountedCall() {
        if (!__builtin_is_constant_evaluated()) {
            make_current(caller_);
        }
    }

private:
    Counter* caller_ = nullptr;
};

} // namespace judge_runtime
