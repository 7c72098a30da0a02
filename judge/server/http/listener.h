#pragma once

#include "base/fd.h"

#include <optional>
#include <string>
#include <vector>

namespace judge::server {

struct AcceptedSocket {
    Fd socket; ///< which does not block
    std::string peer;
};

/// A listening socket.
class Listener {
public:
    /// `host` is an address or a name, and port 0 any free one. Throws InputError.
    Listener(const std::string& host, int port);

    int descriptor() const { return socket_.get(); }
    int port() const { return port_; }
    bool is_loopback_only() const;
    /// Its own address; or, if it listens on all, this machine's in IPv4. Never empty.
    std::vector<std::string> reachable_addresses() const;

    /// Nothing if nobody is waiting.
    std::optional<AcceptedSocket> accept() const;

private:
    Fd socket_;
    std::string address_;
    int port_ = 0;
};

/// Of a numeric address.
bool is_loopback(std::string_view address);

} // namespace judge::server
