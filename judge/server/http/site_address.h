#pragma once

#include "server/http/listener.h"

#include <set>
#include <string>

namespace judge::server {

/// What the server is called in a browser.
class SiteAddress {
public:
    /// `host` is what it listens on, and `url` its address behind a proxy, if any. Throws
    /// InputError.
    SiteAddress(const Listener& listener, const std::string& host, const std::string& url);

    /// "http://192.168.1.7:8080", to which a path is added.
    const std::string& origin() const { return origin_; }
    bool is_behind_proxy() const { return is_behind_proxy_; }
    bool is_https() const { return origin_.starts_with("https:"); }

    /// Whoever has a token gets in by this. A fragment is sent to no server, so it is in no log.
    std::string link_for(const std::string& token) const { return origin_ + "/enter#" + token; }

    /// Whether a Host header names this server. Another site can point a name of its own at this
    /// machine, and its pages could then read ours. It cannot do that with a numeric address, so
    /// any of those will do.
    bool is_own_host(const std::string& host) const;

    /// Whether the Origin header of a request with that Host is one of this server's pages.
    bool is_own_origin(const std::string& origin, const std::string& host) const;

private:
    std::string origin_;
    bool is_behind_proxy_;
    std::set<std::string> names_;
};

/// "http://[::1]:8080"
std::string origin_of(const std::string& host, int port);

} // namespace judge::server
