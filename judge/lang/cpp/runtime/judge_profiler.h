#pragma once

// Sends the profile records of run/protocol.h for an instrumented solution. It sends them as it
// goes, from a timer's signal, so that a solution that is stopped has still told what it did.

#include "judge_channel.h"
#include "judge_host.h"
#include "judge_probe.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <initializer_list>
#include <link.h>
#include <sys/time.h>
#include <unwind.h>

#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#endif

namespace judge_runtime {

inline bool has_started_threads() {
#if __has_include(<sys/single_threaded.h>)
    return __libc_single_threaded == 0;
#else
    return false;
#endif
}

/// Where an object's code is loaded.
struct CodeRange {
    uintptr_t base = 0;
    uintptr_t size = 0;

    static CodeRange around(uintptr_t address) {
        CodeRange found{address, 0};
        dl_iterate_phdr(
            [](dl_phdr_info* object, size_t, void* data) {
                CodeRange& range = *static_cast<CodeRange*>(data);
                for (int i = 0; i < object->dlpi_phnum; ++i) {
                    const auto& segment = object->dlpi_phdr[i];
                    if (segment.p_type == PT_LOAD &&
                        range.base - (object->dlpi_addr + segment.p_vaddr) < segment.p_memsz) {
                        range = {object->dlpi_addr, segment.p_vaddr + segment.p_memsz};
                        return 1;
                    }
                }
                return 0;
            },
            &found);
        return found;
    }
};

/// The innermost places in the solution's object that the stack passes through, without repeats.
/// Some are in library templates, so one is not enough to reach a line of the user's.
struct StackSample {
    static constexpr size_t max_places = 12;

    CodeRange code;
    int frames_left = 200;
    size_t size = 0;
    uintptr_t places[max_places] = {};

    static _Unwind_Reason_Code visit(_Unwind_Context* frame, void* data) {
        StackSample& sample = *static_cast<StackSample*>(data);
        int was_interrupted = 0;
        const uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted);
        // Any other address is that of the instruction after a call.
        const uintptr_t place = address - sample.code.base - (was_interrupted != 0 ? 0 : 1);
        bool is_new = place < sample.code.size;
        for (size_t i = 0; i < sample.size; ++i) {
            is_new &= sample.places[i] != place;
        }
        if (is_new) {
            sample.places[sample.size++] = place;
        }
        return sample.size < max_places && --sample.frames_left > 0 ? _URC_NO_REASON
                                                                    : _URC_END_OF_STACK;
    }
};

class Profiler {
public:
    int64_t library_steps = 0;

    void begin_counting(Counter* counters, size_t size, Counter** current) {
        counters_ = counters;
        counter_count_ = size;
        current_ = current;
        begin();
        start_timer(ITIMER_REAL, report_period_us);
    }

    /// `address` is anywhere in the solution's code.
    void begin_sampling(const void* address) {
        code_ = CodeRange::around(reinterpret_cast<uintptr_t>(address));
        StackSample first{code_}; // the unwinder sets itself up, which a handler could not
        _Unwind_Backtrace(StackSample::visit, &first);
        begin();
        start_timer(ITIMER_REAL, sample_period_us);
        start_timer(ITIMER_PROF, threaded_sample_period_us);
    }

    /// Records are sent only in between these two, when the answer is not being sent.
    void resume() {
        if (is_begun_) {
            library_steps = library_steps_at_pause_; // moving values is not the solution's work
            is_paused_ = false;
        }
    }

    void pause() {
        if (is_begun_) {
            library_steps_at_pause_ = library_steps;
            is_paused_ = true;
            while (is_busy_) { // on another thread
            }
        }
    }

    void note_allocation(size_t size) {
        if (current_ != nullptr && *current_ != nullptr) {
            ++(*current_)->allocations;
            (*current_)->allocated_bytes += static_cast<Long>(size);
        }
    }

    /// Sends all that is left to send. Safe in a signal handler.
    void finish() {
        if (is_begun_) {
            library_steps = is_paused_ ? library_steps_at_pause_ : library_steps;
            is_begun_ = false;
            is_paused_ = true;
            report();
        }
    }

private:
    /// Not round, so that it does not keep in step with a loop.
    static constexpr int sample_period_us = 199;
    /// Only ITIMER_PROF interrupts the thread that is working, and it is no finer than this.
    static constexpr int threaded_sample_period_us = 4000;
    static constexpr int report_period_us = 20'000;
    static constexpr size_t longest_record = 400;

    static void on_timer(int number);
    static void on_ending();

    static void start_timer(int which, int period_us) {
        const itimerval timer{{0, period_us}, {0, period_us}};
        setitimer(static_cast<__itimer_which_t>(which), &timer, nullptr);
    }

    void begin() {
        is_begun_ = true;
        before_failing = on_ending;
        std::atexit(on_ending);
        struct sigaction action{};
        action.sa_handler = on_timer;
        action.sa_flags = SA_RESTART | SA_ONSTACK;
        sigaction(SIGALRM, &action, nullptr);
        sigaction(SIGPROF, &action, nullptr);
        resume();
    }

    void tick(int signal_number) {
        if (is_busy_.exchange(true)) {
            return;
        }
        if (!is_paused_ && counters_ != nullptr) {
            report();
        } else if (!is_paused_ && (signal_number == SIGPROF) == has_started_threads()) {
            take_sample(signal_number == SIGPROF ? threaded_sample_period_us : sample_period_us);
        }
        is_busy_ = false;
    }

    void take_sample(int weight_us) {
        StackSample sample{code_};
        _Unwind_Backtrace(StackSample::visit, &sample);
        add_record("time", {weight_us});
        for (size_t i = 0; i < sample.size; ++i) {
            records_.append(" ").append(static_cast<int64_t>(sample.places[i]));
        }
        unreported_us_ += weight_us;
        if (unreported_us_ >= report_period_us) {
            report();
        }
    }

    void report() {
        // With threads, the current statement may be another thread's.
        const bool knows_allocations = can_count_allocations && !has_started_threads();
        for (size_t i = 0; i < counter_count_; ++i) {
            const Counter& counter = counters_[i];
            const auto id = static_cast<int64_t>(i);
            if (counter.runs > 0 && knows_allocations) {
                add_record("count",
                           {id, counter.runs, counter.allocations, counter.allocated_bytes});
            } else if (counter.runs > 0) {
                add_record("count", {id, counter.runs});
            }
        }
        if (counters_ != nullptr) {
            add_record("library", {library_steps});
        }
        send_records();
        unreported_us_ = 0;
    }

    void add_record(std::string_view name, std::initializer_list<int64_t> numbers) {
        if (records_.bytes().size() + longest_record > Frame::capacity) {
            send_records();
        }
        records_.append("\n").append(name);
        for (const int64_t number : numbers) {
            records_.append(" ").append(number);
        }
    }

    void send_records() {
        records_.send(answer_fd);
        records_ = Frame('P');
    }

    bool is_begun_ = false;
    std::atomic<bool> is_paused_ = true;
    std::atomic<bool> is_busy_ = false;
    Counter* counters_ = nullptr;
    size_t counter_count_ = 0;
    Counter** current_ = nullptr;
    int64_t library_steps_at_pause_ = 0;
    CodeRange code_;
    int unreported_us_ = 0;
    Frame records_{'P'};
};

inline Profiler profiler;

inline void Profiler::on_timer(int number) {
    const int saved = errno;
    profiler.tick(number);
    errno = saved;
}

inline void Profiler::on_ending() {
    profiler.finish();
}

} // namespace judge_runtime
