#pragma once

#include <string_view>
#include <utility>

namespace judge {

/// Owns a file descriptor.
class Fd {
public:
    Fd() = default;
    explicit Fd(int fd) : fd_(fd) {}
    Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Fd& operator=(Fd&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Fd() { close(); }

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }
    void close();
    void set_nonblocking() const;

private:
    int fd_ = -1;
};

/// Both ends are closed on exec.
struct Pipe {
    Pipe();
    Fd read;
    Fd write;
};

/// False, with `errno` set, if not everything could be written.
bool write_all(int fd, std::string_view bytes);

} // namespace judge
