#include "server/api/class_overview.h"

#include "report/mistake.h"
#include "server/api/attempt_json.h"

#include <algorithm>
#include <map>

namespace judge::server {
namespace {

constexpr size_t max_mistakes_shown = 8;

/// One student's attempts on one problem, taken together.
struct Standing {
    size_t count = 0;
    bool is_waiting = false;
    double points = 0;
    /// The latest that is accepted, or else the latest that has a result.
    const Attempt* shown = nullptr;

    void add(const Attempt& attempt, const Assignment& assignment) {
        ++count;
        is_waiting |= !attempt.result;
        points = std::max(points, points_earned(attempt, assignment));
        if (attempt.result && (attempt.result->is_solved || !is_solved())) {
            shown = &attempt;
        }
    }

    /// Null until there is one.
    const AttemptResult* result() const {
        return shown != nullptr && shown->result ? &*shown->result : nullptr;
    }

    bool is_solved() const { return result() != nullptr && result()->is_solved; }
};

/// By student, and then by problem.
using Standings = std::map<int64_t, std::vector<Standing>>;

JsonOutput standing_json(const Standing& standing) {
    if (standing.count == 0) {
        return nullptr;
    }
    const AttemptResult* const result = standing.result();
    return {{"count", standing.count},
            {"is_solved", standing.is_solved()},
            {"is_waiting", standing.is_waiting},
            {"points", standing.points},
            {"attempt", result != nullptr ? standing.shown->id : 0},
            {"verdict", result != nullptr ? verdict_code(result->verdict) : ""},
            {"headline", result != nullptr ? result->teacher_headline : ""}};
}

/// Of those who have not solved it, by their latest attempts. A failure of the judge is listed even
/// for one student.
JsonOutput mistakes_json(const Standings& standings, size_t problem) {
    std::map<std::string, std::vector<const Standing*>> by_mistake;
    for (const auto& [student, of_student] : standings) {
        const AttemptResult* const result = of_student[problem].result();
        if (result != nullptr && !result->mistake.empty()) {
            by_mistake[result->mistake].push_back(&of_student[problem]);
        }
    }
    std::erase_if(by_mistake, [](const auto& entry) {
        return entry.second.size() < 2 && entry.second[0]->result()->verdict != Verdict::JE;
    });

    JsonOutput mistakes = JsonOutput::array();
    for (const auto& group : largest_groups(by_mistake, max_mistakes_shown)) {
        JsonOutput attempts = JsonOutput::array();
        for (const Standing* standing : group) {
            attempts.push_back({{"student", standing->shown->member}, {"id", standing->shown->id}});
        }
        mistakes.push_back(
            {{"headline", group[0]->result()->teacher_headline}, {"attempts", attempts}});
    }
    return mistakes;
}

} // namespace

JsonOutput class_overview_json(const Classroom& classroom) {
    const Assignment& assignment = classroom.exercise.assignment;
    const std::vector<Member> members = classroom.database.members();
    const std::vector<Attempt> attempts = classroom.database.attempts();
    Standings standings;
    for (const Member& member : members) {
        standings[member.id].resize(assignment.problems.size());
    }
    for (const Attempt& attempt : attempts) {
        if (const std::optional<size_t> problem = assignment.position_of(attempt.problem)) {
            standings.at(attempt.member)[*problem].add(attempt, assignment);
        }
    }

    JsonOutput students = JsonOutput::array();
    for (const Member& member : members) {
        JsonOutput cells = JsonOutput::array();
        for (const Standing& standing : standings.at(member.id)) {
            cells.push_back(standing_json(standing));
        }
        students.push_back({{"id", member.id},
                            {"name", member.name},
                            {"roster_id", member.roster_id},
                            {"is_removed", member.is_removed},
                            {"standings", std::move(cells)}});
        if (member.is_removed) {
            standings.erase(member.id);
        }
    }
    JsonOutput problems = JsonOutput::array();
    for (size_t i = 0; i < assignment.problems.size(); ++i) {
        problems.push_back({{"slug", classroom.exercise.slug_of(i)},
                            {"title", assignment.problems[i].problem->title},
                            {"points", assignment.problems[i].points},
                            {"mistakes", mistakes_json(standings, i)}});
    }
    const ClassSettings& settings = classroom.settings();
    const TaskQueue& queue = classroom.dispatcher.queue();
    return {{"title", assignment.title},
            {"address", classroom.address.origin()},
            {"join_code", settings.join_code},
            {"projector_link", classroom.address.link_for(settings.projector_token)},
            {"is_open", settings.is_open},
            {"takes_joins", settings.takes_joins},
            {"attempt_limit", settings.attempt_limit},
            {"max_attempts", max_attempts},
            {"in_queue", queue.count()},
            {"in_background", queue.count_in_background(Task::Kind::Attempt)},
            {"problems", std::move(problems)},
            {"students", std::move(students)}};
}

} // namespace judge::server
