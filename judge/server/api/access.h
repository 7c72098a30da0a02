#pragma once

#include "server/classroom.h"
#include "server/http/router.h"
#include "server/rate_limit.h"

namespace judge::server {

enum class Visitor { Student, Teacher, Projector };

/// Who a request is from. A browser has a cookie for each kind of visitor that it has entered as,
/// which holds the token of their link.
class Access {
public:
    explicit Access(const Classroom& classroom) : classroom_(classroom) {}

    std::optional<Member> student_of(const Request& request) const;
    bool is_teacher(const Request& request) const;
    /// The teacher may use the projector's page too.
    bool is_projector(const Request& request) const;

    /// These throw a Refusal for anyone else. The first also counts towards the student's rate.
    Member require_student(const Request& request);
    void require_teacher(const Request& request) const;

    void sign_in(Response& response, Visitor visitor, const std::string& token) const;
    void sign_out(Response& response, Visitor visitor) const;

private:
    std::string cookie_name(Visitor visitor) const;
    void set_cookie(Response& response, Visitor visitor, const std::string& token, int days) const;

    const Classroom& classroom_;
    RateLimit requests_{request_rate};
};

} // namespace judge::server
