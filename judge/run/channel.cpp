#include "run/channel.h"

#include <array>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace judge {
namespace {

constexpr size_t read_size = 256 * kib;
constexpr size_t usual_pipe_size = 64 * kib;

/// A large input's pages are lent to the pipe, not copied.
ssize_t write_some(const Fd& pipe, std::string_view bytes) {
    const iovec pages{const_cast<char*>(bytes.data()), bytes.size()};
    const ssize_t lent =
        bytes.size() > mib ? vmsplice(pipe.get(), &pages, 1, SPLICE_F_NONBLOCK) : -1;
    return lent >= 0 ? lent : write(pipe.get(), bytes.data(), bytes.size());
}

void enlarge_pipe(const Fd& end) {
    fcntl(end.get(), F_SETPIPE_SZ, mib);
}

} // namespace

Channel::Channel(const Command& command)
    : process_(command, {out_.write.get(), err_.write.get(), request_.read.get(),
                         answer_.write.get(), status_.write.get()}),
      buffer_(std::make_unique_for_overwrite<char[]>(read_size)) {
    for (Pipe* pipe : {&out_, &err_, &answer_, &status_}) {
        pipe->write.close();
        pipe->read.set_nonblocking();
    }
    request_.read.close();
    request_.write.set_nonblocking();
}

void Channel::send(std::string head, const std::vector<std::string_view>& pieces) {
    head_ = std::move(head);
    unsent_.assign(pieces.begin(), pieces.end());
    size_t size = 0;
    for (const std::string_view piece : pieces) {
        size += piece.size();
    }
    if (size < 4 * kib) {
        // One write wakes the worker once.
        for (const std::string_view piece : pieces) {
            head_ += piece;
        }
        unsent_.clear();
    } else if (size > mib) {
        enlarge_pipe(request_.write);
    }
    unsent_.emplace_front(head_);
    send_what_fits();
}

void Channel::send_what_fits() {
    while (!unsent_.empty()) {
        const ssize_t sent = write_some(request_.write, unsent_.front());
        if (sent < 0) {
            return;
        }
        unsent_.front().remove_prefix(static_cast<size_t>(sent));
        if (unsent_.front().empty()) {
            unsent_.pop_front();
        }
    }
}

bool Channel::wait(int timeout_ms, bool for_streams) {
    send_what_fits();
    std::array<pollfd, 5> ends{{{status_.read.get(), POLLIN, 0},
                                {has_unsent() ? request_.write.get() : -1, POLLOUT, 0},
                                {answer_.read.get(), POLLIN, 0},
                                {out_.read.get(), POLLIN, 0},
                                {err_.read.get(), POLLIN, 0}}};
    poll(ends.data(), for_streams ? ends.size() : 2, timeout_ms);
    return ends[0].revents != 0;
}

std::optional<StatusEvent> Channel::read_status() {
    // A status is written in one piece, so none can be half there.
    char* const bytes = buffer_.get();
    const ssize_t got = ::read(status_.read.get(), bytes, frame_header_bytes);
    if (got < 0) {
        return std::nullopt;
    }
    if (got != frame_header_bytes) {
        return StatusEvent{StatusEvent::Kind::Lost};
    }
    const auto [tag, length] = read_frame_header({bytes, frame_header_bytes});
    if (length > read_size ||
        ::read(status_.read.get(), bytes, length) != static_cast<ssize_t>(length)) {
        return StatusEvent{StatusEvent::Kind::Lost};
    }
    return decode_status(tag, {bytes, length});
}

const Fd& Channel::descriptor_of(Stream stream) const {
    switch (stream) {
    case Stream::Out: return out_.read;
    case Stream::Err: return err_.read;
    case Stream::Answer: break;
    }
    return answer_.read;
}

std::string_view Channel::read(Stream stream) {
    const ssize_t got = ::read(descriptor_of(stream).get(), buffer_.get(), read_size);
    if (got <= 0) {
        return {};
    }
    if (got == usual_pipe_size) {
        enlarge_pipe(descriptor_of(stream)); // it was full
    }
    return {buffer_.get(), static_cast<size_t>(got)};
}

} // namespace judge
