#pragma once

#include <stdexcept>
#include <string>

namespace judge::server {

enum class Status {
    NotModified = 304,
    BadRequest = 400,
    NotSignedIn = 401,
    Forbidden = 403,
    NotFound = 404,
    Conflict = 409,
    LengthRequired = 411,
    TooLarge = 413,
    WrongHost = 421,
    TooManyRequests = 429,
    HeadTooLarge = 431,
    Failed = 500,
    Busy = 503,
};

/// A request is turned down. The message is for whoever sent it.
struct Refusal : std::runtime_error {
    Refusal(Status its_status, const std::string& message)
        : std::runtime_error(message), status(its_status) {}

    Status status;
};

} // namespace judge::server
