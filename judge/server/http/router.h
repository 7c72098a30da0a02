#pragma once

#include "report/result_json.h"
#include "server/http/connections.h"
#include "server/http/site_address.h"

#include <httplib.h>

namespace judge::server {

using httplib::Request;
using httplib::Response;

/// Takes a request's bytes to its handler, unless it is for another host or from another site. A
/// Refusal that a handler throws becomes the response.
class Router : public httplib::Server {
public:
    explicit Router(const SiteAddress& address);

    RawResponse respond(std::string_view request, const std::string& peer);

    /// For a handler: sends `content` without copying it. It must last as long as the server does.
    void send_shared(Response& response, std::string_view content, const std::string& type);

private:
    void require_own_site(const Request& request) const;

    const SiteAddress& address_;
    /// Of the response that is being made.
    std::string_view shared_body_;
};

void send_json(Response& response, const JsonOutput& body);

/// Empty if it has none of that name.
std::string cookie_of(const Request& request, const std::string& name);

/// The number that the route's pattern has caught.
int64_t id_in_path(const Request& request);

/// A request's body: an object of texts, numbers and booleans. Whatever is wrong is a Refusal.
class Fields {
public:
    explicit Fields(const Request& request);

    bool has(const char* name) const { return object_.contains(name); }
    std::string text(const char* name) const;
    int64_t number(const char* name) const;
    bool flag(const char* name) const;

private:
    const JsonOutput& field(const char* name, bool (JsonOutput::*is_right_type)() const) const;

    JsonOutput object_;
};

} // namespace judge::server
