#include "grading/score/gradescope_metadata.h"

#include "grading/score/scoring.h"
#include "model/json.h"

namespace judge {
namespace {

Moment read_moment(Json json) {
    const std::optional<Moment> moment = parse_moment(json.string());
    if (!moment) {
        json.fail_wanted("a date and a time");
    }
    return *moment;
}

/// The latest of the assignment's own and those of the students who sent it.
std::optional<Moment> due_time_in(const JsonObject& metadata) {
    std::vector<JsonObject> holders{metadata};
    read_optional(metadata, "users", [&](Json users) {
        users.for_each_item([&](Json user) { holders.emplace_back(user); });
    });
    std::optional<Moment> latest;
    for (const JsonObject& holder : holders) {
        const std::optional<Json> settings = holder.find("assignment");
        const auto due = settings && settings->is_object() ? JsonObject(*settings).find("due_date")
                                                           : std::nullopt;
        if (due && !due->is_null() && (!latest || read_moment(*due).utc > latest->utc)) {
            latest = read_moment(*due);
        }
    }
    return latest;
}

} // namespace

Lateness lateness_on_gradescope(const fs::path& metadata, const Assignment& assignment) {
    std::string text = read_file(metadata);
    try {
        const JsonObject root(parse_json(text));
        const std::optional<Moment> stated = due_time_in(root);
        const std::optional<Moment> due = stated ? stated : assignment.due;
        return due ? lateness_at(read_moment(root.at("created_at")), *due, assignment.late)
                   : Lateness{};
    } catch (const TextError& error) {
        throw error.in_file(metadata.string(), text);
    }
}

} // namespace judge
