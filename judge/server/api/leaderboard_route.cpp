#include "report/grade_reports.h"
#include "server/api/routes.h"

#include <map>

namespace judge::server {
namespace {

/// `own_id` is that of the student who is looking, or 0.
JsonOutput board_json(const Board& board, const std::map<int64_t, std::string>& names,
                      int64_t own_id) {
    JsonOutput rows = JsonOutput::array();
    for (const auto& [member, attempt, rank] : board.rows) {
        rows.push_back({{"place", rank.place},
                        {"name", names.at(member)},
                        {"time", board.rows.size() > 1 ? ratio_text(rank) : ""},
                        {"is_own", member == own_id}});
    }
    return {{"language", board.language->traits.name},
            {"awaits_comparison", board.to_compare.has_value()},
            {"rows", std::move(rows)}};
}

/// Names and speeds, and nothing of points or of who has failed.
JsonOutput problems_json(Classroom& classroom, int64_t own_id) {
    std::map<int64_t, std::string> names;
    for (Member& member : classroom.database.members()) {
        names[member.id] = std::move(member.name);
    }
    JsonOutput problems = JsonOutput::array();
    for (const AssignedProblem& assigned : classroom.exercise.assignment.problems) {
        problems.push_back({{"title", assigned.problem->title}, {"boards", JsonOutput::array()}});
    }
    for (const Board& board : classroom.leaderboards.boards()) {
        if (!board.rows.empty()) {
            problems[board.problem]["boards"].push_back(board_json(board, names, own_id));
        }
    }
    return problems;
}

} // namespace

void add_leaderboard_route(Router& router, Classroom& classroom, Access& access) {
    router.Get("/api/leaderboard", [&](const Request& request, Response& response) {
        const ClassSettings& settings = classroom.settings();
        const bool is_projector = access.is_projector(request);
        const int64_t own_id = is_projector ? 0 : access.require_student(request).id;
        send_json(response,
                  {{"title", classroom.exercise.assignment.title},
                   {"is_projector", is_projector},
                   {"address", classroom.address.origin()},
                   {"join_code", or_null(is_projector && settings.takes_joins, settings.join_code)},
                   {"problems",
                    settings.has_begun ? problems_json(classroom, own_id) : JsonOutput::array()}});
    });
}

} // namespace judge::server
