#pragma once

// The open sockets. cpp-httplib would give each a thread, which anyone could keep waiting. Here a
// connection costs only its buffers, and the library gets a request once all of it has come.

#include "base/clock.h"
#include "server/http/listener.h"

#include <functional>
#include <list>
#include <string>
#include <vector>

namespace judge::server {

struct RawResponse {
    std::string bytes;
    /// A body to send after `bytes`. It outlives the connection, so a whole class can be sent one
    /// copy.
    std::string_view shared_body{};
    bool ends_connection = false;
};

using RequestHandler =
    std::function<RawResponse(std::string_view request, const std::string& peer)>;

class Connections {
public:
    Connections(const Listener& listener, RequestHandler handler);

    /// Waits until a socket or one of `others` is ready, or that long. Then does what can be done
    /// at once, which is at most one request for each connection.
    void serve(int timeout_ms, const std::vector<int>& others);

private:
    struct Connection {
        Fd socket;
        std::string peer;
        double deadline_ms;
        std::string received{};
        /// The size of the request that is coming in, once its head has told.
        std::optional<size_t> request_size{};
        std::string unsent{};
        std::string_view unsent_shared{};
        /// Its last response has been made. What it still sends is read and dropped, since closing
        /// on unread bytes could lose that response.
        bool is_ending = false;
        /// It has sent more than has been looked at.
        bool has_more = false;

        bool is_sending() const { return !unsent.empty() || !unsent_shared.empty(); }
        size_t buffered_bytes() const { return received.capacity() + unsent.capacity(); }
    };

    void accept_waiting();
    void advance(Connection& connection);
    void answer_if_whole(Connection& connection);
    static void receive(Connection& connection);
    /// False if the socket takes no more for now.
    bool send_some(Connection& connection);
    enum class Shortage { OfSockets, OfMemory };

    /// Closes a connection: the oldest of the address that holds the most of what is short.
    void drop_one(Shortage shortage);

    const Listener& listener_;
    RequestHandler handler_;
    size_t max_count_;
    Stopwatch clock_;
    std::list<Connection> all_;
    size_t buffered_bytes_ = 0;
};

} // namespace judge::server
