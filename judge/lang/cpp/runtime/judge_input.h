#pragma once

#include "judge_channel.h"
#include "judge_heap.h"

namespace judge_runtime {

/// A case's encoded input, as it arrives on the request descriptor.
class Input {
public:
    /// Takes in all of it, so that it can be read again for each call of a batch. `streamed` input
    /// is read once, and passes through a small window as it is needed.
    void open(size_t size, bool streamed) {
        unreceived_ = size;
        refill(streamed && size > window ? window : size);
    }

    void go_to(size_t offset) { next_ = buffer_ + offset; }

    const char* take(size_t bytes) {
        if (bytes > static_cast<size_t>(end_ - next_)) {
            refill(bytes > window ? bytes : window);
        }
        const char* const taken = next_;
        next_ += bytes;
        return taken;
    }

    /// What was not needed must not be left for the next case.
    void skip_rest() {
        while (unreceived_ > 0) {
            next_ = end_;
            refill(window);
        }
    }

private:
    static constexpr size_t window = size_t{256} << 10;

    void refill(size_t wanted) {
        const auto kept = static_cast<size_t>(end_ - next_);
        const size_t added = wanted - kept < unreceived_ ? wanted - kept : unreceived_;
        if (kept > 0) {
            std::memmove(buffer_, next_, kept);
        }
        if (kept + added >= capacity_) {
            capacity_ = kept + added + 1;
            char* const larger = static_cast<char*>(std::realloc(buffer_, capacity_));
            if (larger == nullptr) {
                fail("allocation-refused");
            }
            buffer_ = larger;
            fault_in(buffer_, buffer_ + capacity_);
        }
        receive_bytes(buffer_ + kept, added);
        next_ = buffer_;
        end_ = buffer_ + kept + added;
        unreceived_ -= added;
        if (unreceived_ == 0) {
            close(request_fd);
        }
    }

    char* buffer_ = nullptr;
    const char* next_ = nullptr;
    const char* end_ = nullptr;
    size_t capacity_ = 0;
    size_t unreceived_ = 0;
};

} // namespace judge_runtime
