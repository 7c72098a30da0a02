#pragma once

// Runs one case, in the fork server's child.

#include "judge_channel.h"
#include "judge_heap.h"
#include "judge_host.h"
#include "judge_input.h"

#include <ctime>
#include <dlfcn.h>
#include <iostream>
#include <sys/resource.h>

namespace judge_runtime {

struct Request {
    bool is_batch = false;
    bool is_probe = false;
    bool is_series = false;
    int64_t warm_up_ns = 0;
    int64_t measure_ns = 0;
    size_t input_bytes = 0;
};

inline Request receive_request() {
    const ReceivedFields fields;
    Request request;
    request.is_batch = fields.text("mode") == "batch";
    request.is_probe = fields.text("mode") == "probe";
    request.is_series = fields.text("mode") == "series";
    request.warm_up_ns = fields.number("warm_up_ns");
    request.measure_ns = fields.number("measure_ns");
    request.input_bytes = static_cast<size_t>(fields.number("input_bytes"));
    return request;
}

inline int64_t now_ns(clockid_t clock = CLOCK_MONOTONIC) {
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

/// Under a CPU limit the process's clock moves only at ticks, unless a thread's is read first.
inline int64_t cpu_time_ns() {
    now_ns(CLOCK_THREAD_CPUTIME_ID);
    return now_ns(CLOCK_PROCESS_CPUTIME_ID);
}

inline long page_faults() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
}

/// Both clocks at one moment.
struct Moment {
    int64_t cpu_ns = cpu_time_ns();
    int64_t wall_ns = now_ns();
};

/// When the loader had done its own work, and turned to the solution's static initialisers.
inline Moment initialisers_began{0, 0};

/// Copies of a fixed size need no call, and two that overlap cover most short strings.
inline void copy_bytes(char* to, const char* from, size_t size) {
    if (size >= 8 && size <= 16) {
        std::memcpy(to, from, 8);
        std::memcpy(to + size - 8, from + size - 8, 8);
    } else {
        std::memcpy(to, from, size);
    }
}

class CaseHost final : public Host {
public:
    [[noreturn]] void run(const char* library, bool streamed) {
        request_ = receive_request();
        input_.open(request_.input_bytes, streamed && !request_.is_series);
        load(library);
        if (request_.is_series) {
            run_series();
        }
        if (request_.is_batch) {
            warm_up();
            repeat_for(request_.measure_ns);
        }
        fingerprint_ = request_.is_probe ? probe.fingerprint(entry_) : 0;
        wants_answer_ = true;
        call();
        _exit(1);
    }

    const char* take(Size bytes) override { return input_.take(bytes); }

    Size take_size() override {
        uint32_t size = static_cast<unsigned char>(*take(1));
        if (size == 255) {
            std::memcpy(&size, take(sizeof size), sizeof size);
        }
        return size;
    }

    void start_constructor() override {
        setup_cpu_ns_ -= wants_answer_ ? cpu_time_ns() : 0;
        start_timer();
    }

    void stop_constructor() override {
        constructor_ns_ += stop_timer();
        setup_cpu_ns_ += wants_answer_ ? cpu_time_ns() : 0;
    }

    void start() override {
        if (wants_answer_ && cpu_start_ns_ < 0) {
            cpu_start_ns_ = cpu_time_ns();
        }
        probe.phase = request_.is_probe ? Probe::Phase::Calling : Probe::Phase::Off;
        start_timer();
    }

    void stop(bool last) override {
        wall_ns_ += stop_timer();
        probe.phase = Probe::Phase::Off;
        if (wants_answer_ && last) {
            cpu_ns_ = cpu_time_ns() - cpu_start_ns_;
        }
    }

    bool wants_answer() override { return wants_answer_; }

    void put(const void* data, Size bytes) override {
        const char* next = static_cast<const char*>(data);
        while (bytes > capacity - used_) {
            const Size room = capacity - used_;
            std::memcpy(buffer_ + used_, next, room);
            write_frame_header(buffer_, 'A', capacity - frame_header_size);
            send_bytes(answer_fd, buffer_, capacity);
            used_ = frame_header_size;
            next += room;
            bytes -= room;
        }
        if (bytes > 0) {
            std::memcpy(buffer_ + used_, next, bytes);
            used_ += bytes;
        }
    }

    void put_size(Size size) override {
        char bytes[frame_header_size];
        write_frame_header(bytes, static_cast<char>(size < 255 ? size : 255), size);
        put(bytes, size < 255 ? 1 : sizeof bytes);
    }

    void put_string(const char* data, Size bytes) override {
        if (bytes < 255 && used_ < capacity) {
            buffer_[used_++] = static_cast<char>(bytes);
        } else {
            put_size(bytes);
        }
        put(data, bytes);
    }

    void take_list(List<Int>& items) override {
        items.resize(take_size());
        if (!items.empty()) {
            std::memcpy(items.data(), take(items.size() * sizeof(Int)), items.size() * sizeof(Int));
        }
    }

    void take_list(List<String>& items) override {
        items.resize(take_size());
        for (String& item : items) {
            const Size size = take_size();
            if (size == item.size()) { // as for each row of a stream of boards
                copy_bytes(item.data(), take(size), size);
            } else {
                item.assign(take(size), size);
            }
        }
    }

    void take_list(List<List<Int>>& rows) override { take_rows(rows); }
    void take_list(List<List<String>>& rows) override { take_rows(rows); }

    void put_list(const List<Int>& items) override {
        put_size(items.size());
        put(items.data(), items.size() * sizeof(Int));
    }

    void put_list(const List<String>& items) override {
        put_size(items.size());
        for (const String& item : items) {
            // A short string has room for 16 bytes, and a copy of fixed size needs no call.
            if (item.size() < 16 && item.capacity() >= 15 && used_ + 17 <= capacity) {
                buffer_[used_] = static_cast<char>(item.size());
                std::memcpy(buffer_ + used_ + 1, item.data(), 16);
                used_ += 1 + item.size();
            } else {
                put_string(item.data(), item.size());
            }
        }
    }

    void put_list(const List<List<Int>>& rows) override { put_rows(rows); }
    void put_list(const List<List<String>>& rows) override { put_rows(rows); }

    void finish() override {
        profiler.finish();
        input_.skip_rest();
        flush_streams();
        Frame done('D');
        done.field("wall_ns", wall_ns_).field("calls", calls_).field("cpu_ns", cpu_ns_);
        done.field("initialiser_ns", initialiser_ns_)
            .field("constructor_ns", constructor_ns_)
            .field("setup_cpu_ns", setup_cpu_ns_);
        if (early_call_ns_ > 0) {
            done.field("early_call_ns", early_call_ns_);
        }
        if (request_.is_probe) {
            done.field("on_one_core", has_started_threads() ? 0 : 1);
        }
        if (request_.is_probe && can_count_allocations) {
            done.field("allocations", probe.allocations)
                .field("allocated_bytes", probe.allocated_bytes)
                .field("keeps_state", probe.fingerprint(entry_) != fingerprint_ ? 1 : 0);
        }
        // With the last of the answer, in one write.
        write_frame_header(buffer_, 'A', used_ - frame_header_size);
        used_ += done.bytes().copy(buffer_ + used_, Frame::capacity);
        send_bytes(answer_fd, buffer_, used_);
        if (!request_.is_series || next_input_ == request_.input_bytes) {
            _exit(0);
        }
    }

    void reject(const char* why, const char* kind) override {
        flush_streams();
        fail(kind, why);
    }

private:
    static constexpr Size capacity = 65536;

    /// Reading the clock twice shows what a reading costs, which is then not charged.
    void start_timer() {
        profiler.resume();
        const int64_t first = now_ns();
        start_ns_ = now_ns();
        start_ns_ += start_ns_ - first < 100 ? start_ns_ - first : 0;
    }

    int64_t stop_timer() const {
        const int64_t elapsed = now_ns() - start_ns_;
        profiler.pause();
        return elapsed > 0 ? elapsed : 1;
    }

    template <class Row> void take_rows(List<Row>& rows) {
        rows = List<Row>(take_size());
        for (Row& row : rows) {
            take_list(row);
        }
    }

    template <class Row> void put_rows(const List<Row>& rows) {
        put_size(rows.size());
        for (const Row& row : rows) {
            put_list(row);
        }
    }

    /// After `sync_with_stdio(false)`, cout has a buffer of its own.
    static void flush_streams() {
        std::cout.flush();
        std::fflush(nullptr);
    }

    void load(const char* library) {
        probe.phase = request_.is_probe ? Probe::Phase::Loading : Probe::Phase::Off;
        void* const handle = dlopen(library, RTLD_NOW);
        profiler.pause();
        initialiser_ns_ = now_ns() - initialisers_began.wall_ns;
        setup_cpu_ns_ = cpu_time_ns() - initialisers_began.cpu_ns;
        entry_ = handle != nullptr ? dlsym(handle, "judge_entry") : nullptr;
        probe.phase = Probe::Phase::Off;
        if (entry_ == nullptr) {
            const char* const error = dlerror();
            const bool globals_too_large = std::strstr(error, "zero-fill") != nullptr;
            fail(globals_too_large ? "allocation-refused" : "other-crash", error);
        }
    }

    [[noreturn]] void run_series() {
        wants_answer_ = true;
        while (true) {
            uint32_t size = 0;
            input_.go_to(next_input_);
            std::memcpy(&size, take(sizeof size), sizeof size);
            this_input_ = next_input_ + sizeof size;
            next_input_ = this_input_ + size;
            call();
            wall_ns_ = calls_ = initialiser_ns_ = constructor_ns_ = setup_cpu_ns_ = 0;
            cpu_start_ns_ = -1;
            used_ = frame_header_size;
        }
    }

    void call() {
        input_.go_to(this_input_);
        ++calls_;
        reinterpret_cast<void (*)(Host&)>(entry_)(*this);
    }

    void warm_up() {
        for (const int64_t end = now_ns() + request_.warm_up_ns; now_ns() < end;) {
            const bool is_early = calls_ > 0 && early_call_ns_ == 0;
            const long faults_before = is_early ? page_faults() : 0;
            wall_ns_ = 0;
            call();
            if (is_early && page_faults() == faults_before) {
                early_call_ns_ = wall_ns_;
            }
        }
        wall_ns_ = constructor_ns_ = calls_ = 0;
    }

    void repeat_for(int64_t duration_ns) {
        for (const int64_t end = now_ns() + duration_ns; now_ns() < end;) {
            call();
        }
    }

    Request request_{};
    void* entry_ = nullptr;
    Input input_;
    size_t this_input_ = 0; ///< where it starts among those of a series
    size_t next_input_ = 0;
    bool wants_answer_ = false;
    int64_t start_ns_ = 0;
    int64_t wall_ns_ = 0;
    int64_t calls_ = 0;
    int64_t early_call_ns_ = 0;
    int64_t cpu_start_ns_ = -1;
    int64_t cpu_ns_ = 0;
    int64_t initialiser_ns_ = 0;
    int64_t constructor_ns_ = 0;
    int64_t setup_cpu_ns_ = 0;
    uint64_t fingerprint_ = 0;
    Size used_ = frame_header_size;
    char buffer_[capacity + Frame::capacity]; // with room for the last frame
};

} // namespace judge_runtime
