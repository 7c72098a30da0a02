#include "base/unicode.h"
#include "server/api/routes.h"
#include "server/refusal.h"
#include "server/tokens.h"

namespace judge::server {
namespace {

constexpr size_t max_typed_code_bytes = 64;

class EntryRoutes {
public:
    EntryRoutes(Classroom& classroom, Access& access) : classroom_(classroom), access_(access) {}

    void welcome(const Request& /*request*/, Response& response) {
        send_json(response, {{"title", classroom_.exercise.assignment.title},
                             {"takes_joins", classroom_.settings().takes_joins}});
    }

    void join(const Request& request, Response& response) {
        tries_.count(request.remote_addr);
        const Fields fields(request);
        if (!classroom_.settings().takes_joins) {
            throw Refusal(Status::Forbidden,
                          "Nobody can join by the code now. Ask your teacher for a personal link.");
        }
        if (!is_same_secret(name_key(fields.text("code").substr(0, max_typed_code_bytes)),
                            name_key(classroom_.settings().join_code))) {
            throw Refusal(Status::Forbidden, "That is not the class code.");
        }
        const Member student = classroom_.membership.join(fields.text("name"));
        access_.sign_in(response, Visitor::Student, student.token);
        send_json(response, {{"name", student.name}});
    }

    void enter(const Request& request, Response& response) {
        tries_.count(request.remote_addr);
        const Fields fields(request);
        const std::string token = fields.text("token");
        if (is_same_secret(token, classroom_.settings().teacher_token)) {
            access_.sign_in(response, Visitor::Teacher, token);
            send_json(response, {{"page", "/teacher"}});
        } else if (is_same_secret(token, classroom_.settings().projector_token)) {
            access_.sign_in(response, Visitor::Projector, token);
            send_json(response, {{"page", "/leaderboard"}});
        } else {
            enter_as_student(token, fields.has("switch") && fields.flag("switch"), request,
                             response);
        }
    }

    void leave(Visitor visitor, const Request& /*request*/, Response& response) {
        access_.sign_out(response, visitor);
        send_json(response, JsonOutput::object());
    }

private:
    /// A student who was tricked into opening another's link would hand their work to that one. So
    /// the page asks before it switches.
    void enter_as_student(const std::string& token, bool may_switch, const Request& request,
                          Response& response) {
        const std::optional<Member> student = classroom_.student_with_token(token);
        if (!student) {
            throw Refusal(Status::Forbidden,
                          "This link is not valid, or has been replaced. Ask your "
                          "teacher for a new one.");
        }
        const std::optional<Member> present = access_.student_of(request);
        if (present && present->id != student->id && !may_switch) {
            send_json(response, {{"signed_in_as", present->name}, {"link_is_for", student->name}});
            return;
        }
        access_.sign_in(response, Visitor::Student, token);
        send_json(response, {{"page", "/"}});
    }

    Classroom& classroom_;
    Access& access_;
    RateLimit tries_{entry_rate};
};

} // namespace

void add_entry_routes(Router& router, Classroom& classroom, Access& access) {
    const auto routes = std::make_shared<EntryRoutes>(classroom, access);
    router.Get("/api/welcome", std::bind_front(&EntryRoutes::welcome, routes));
    router.Post("/api/join", std::bind_front(&EntryRoutes::join, routes));
    router.Post("/api/enter", std::bind_front(&EntryRoutes::enter, routes));
    router.Post("/api/leave", std::bind_front(&EntryRoutes::leave, routes, Visitor::Student));
    router.Post("/api/teacher/leave",
                std::bind_front(&EntryRoutes::leave, routes, Visitor::Teacher));
}

} // namespace judge::server
