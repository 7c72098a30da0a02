#pragma once

#include "base/fd.h"
#include "run/protocol.h"
#include "sandbox/process.h"

#include <deque>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace judge {

/// A worker's process and the pipes to it. Only `wait` blocks.
class Channel {
public:
    enum class Stream { Out, Err, Answer };

    explicit Channel(const Command& command);

    Process& process() { return process_; }

    /// Starts to send `head` and then `pieces`, which must stay unchanged until they are read.
    /// Whatever was sent before must have gone.
    void send(std::string head, const std::vector<std::string_view>& pieces = {});

    bool has_unsent() const { return !unsent_.empty(); }

    /// Sends what it can, then waits until there is something to do or the time is up. Unless
    /// `for_streams`, those do not count. True if a status is waiting.
    bool wait(int timeout_ms, bool for_streams);

    /// Nothing if none is waiting.
    std::optional<StatusEvent> read_status();

    /// Some of what is waiting, valid until the next call. Empty if there is none.
    std::string_view read(Stream stream);

private:
    void send_what_fits();
    const Fd& descriptor_of(Stream stream) const;

    Pipe out_;
    Pipe err_;
    Pipe request_;
    Pipe answer_;
    Pipe status_;
    Process process_;
    std::string head_;
    std::deque<std::string_view> unsent_;
    std::unique_ptr<char[]> buffer_;
};

} // namespace judge
