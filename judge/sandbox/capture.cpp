#include "sandbox/capture.h"

#include "base/clock.h"
#include "base/fd.h"

#include <array>
#include <poll.h>
#include <unistd.h>

namespace judge {

Captured capture(const Command& command, int timeout_seconds, size_t limit) {
    Pipe out;
    Pipe err;
    Process process(command, {out.write.get(), err.write.get()});
    out.write.close();
    err.write.close();

    Captured captured;
    std::array<pollfd, 2> streams{{{out.read.get(), POLLIN, 0}, {err.read.get(), POLLIN, 0}}};
    const Stopwatch clock;
    while (streams[0].fd >= 0 || streams[1].fd >= 0) {
        throw_if_interrupted();
        if (clock.ms() > timeout_seconds * 1000.0) {
            captured.timed_out = true;
            return captured;
        }
        if (poll(streams.data(), streams.size(), 20) <= 0) {
            continue;
        }
        for (pollfd& stream : streams) {
            if (stream.revents == 0) {
                continue;
            }
            std::array<char, 16 * kib> buffer;
            std::string& text = stream.fd == out.read.get() ? captured.out : captured.err;
            if (const ssize_t got = read(stream.fd, buffer.data(), buffer.size()); got > 0) {
                text.append(buffer.data(), std::min(static_cast<size_t>(got), limit - text.size()));
            } else {
                stream.fd = -1;
            }
        }
    }
    captured.wait_status = process.wait();
    captured.succeeded = captured.wait_status == 0;
    return captured;
}

} // namespace judge
