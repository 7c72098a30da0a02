#pragma once

// The fork server's side of the protocol in run/protocol.h. Safe to use in a signal handler.

#include <cerrno>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string_view>
#include <unistd.h>

namespace judge_runtime {

constexpr int request_fd = 3;
constexpr int answer_fd = 4;
constexpr int status_fd = 5;

inline void send_bytes(int fd, const void* data, size_t size) {
    for (const char* next = static_cast<const char*>(data); size > 0;) {
        const ssize_t written = write(fd, next, size);
        if (written < 0 && errno != EINTR) {
            _exit(1);
        }
        next += written > 0 ? written : 0;
        size -= written > 0 ? static_cast<size_t>(written) : 0;
    }
}

inline void receive_bytes(void* data, size_t size) {
    for (char* next = static_cast<char*>(data); size > 0;) {
        const ssize_t got = read(request_fd, next, size);
        if (got <= 0) {
            _exit(1); // the judge has gone
        }
        next += got;
        size -= static_cast<size_t>(got);
    }
}

constexpr size_t frame_header_size = 5;

inline void write_frame_header(char* header, char tag, size_t size) {
    const auto length = static_cast<uint32_t>(size);
    header[0] = tag;
    std::memcpy(header + 1, &length, sizeof length);
}

/// The fields of the next frame on the request descriptor.
class ReceivedFields {
public:
    ReceivedFields() {
        char header[frame_header_size];
        receive_bytes(header, sizeof header);
        std::memcpy(&size_, header + 1, sizeof size_);
        if (size_ > sizeof bytes_) {
            _exit(1);
        }
        receive_bytes(bytes_, size_);
    }

    std::string_view text(std::string_view name) const {
        for (std::string_view rest(bytes_, size_); !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            if (line.substr(0, line.find('=')) == name) {
                return line.substr(name.size() + 1);
            }
            rest.remove_prefix(line.size() + 1);
        }
        return {};
    }

    int64_t number(std::string_view name) const {
        const std::string_view digits = text(name);
        int64_t value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value;
    }

private:
    char bytes_[512];
    uint32_t size_ = 0;
};

/// A frame being put together. What does not fit is left out.
class Frame {
public:
    static constexpr size_t capacity = 3072;

    explicit Frame(char tag) { write_frame_header(bytes_, tag, 0); }

    /// A field ends with its line, so only the first line of `value` is taken.
    Frame& field(std::string_view name, std::string_view value) {
        return append(name).append("=").append(value.substr(0, value.find('\n'))).append("\n");
    }

    Frame& field(std::string_view name, int64_t value) {
        return append(name).append("=").append(value).append("\n");
    }

    /// After the last field.
    Frame& text(std::string_view text) { return append("\n").append(text); }

    Frame& append(std::string_view part) {
        size_ += part.copy(bytes_ + size_, capacity - size_);
        write_frame_header(bytes_, bytes_[0], size_ - frame_header_size);
        return *this;
    }

    Frame& append(int64_t number) {
        char digits[24];
        const char* const end = std::to_chars(digits, digits + sizeof digits, number).ptr;
        return append(std::string_view(digits, static_cast<size_t>(end - digits)));
    }

    std::string_view bytes() const { return {bytes_, size_}; }
    void send(int fd) const { send_bytes(fd, bytes_, size_); }

private:
    char bytes_[capacity];
    size_t size_ = frame_header_size;
};

/// For what must still be sent when a case ends badly.
inline void (*before_failing)() = [] {};

/// Ends the case. `kind` is a name from model/failure.cpp.
[[noreturn]] inline void fail(const char* kind, const char* cause = "") {
    before_failing();
    Frame('F').field("kind", kind).field("cause", cause).text(cause).send(answer_fd);
    _exit(0);
}

} // namespace judge_runtime
