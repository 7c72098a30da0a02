#include "server/api/attempt_json.h"

#include "grading/collect/served_roster.h"
#include "grading/score/scoring.h"

namespace judge::server {

double points_earned(const Attempt& attempt, const Assignment& assignment) {
    return points_after(lateness_for(assignment, attempt.time), {}, assignment.late,
                        attempt.result ? attempt.result->points : 0);
}

JsonOutput progress_json(const TaskQueue& queue, Task task) {
    if (const std::optional<size_t> place = queue.place_of(task)) {
        return {{"place", *place}};
    }
    return queue.has(task) ? JsonOutput{{"place", nullptr}} : JsonOutput();
}

JsonOutput attempt_summary(const Classroom& classroom, const Attempt& attempt, Reader reader) {
    const Assignment& assignment = classroom.exercise.assignment;
    JsonOutput summary = {{"id", attempt.id},
                          {"problem", attempt.problem},
                          {"number", attempt.number},
                          {"language", attempt.language},
                          {"file_name", file_name_of(attempt)},
                          {"time", attempt.time.unix_time()},
                          {"is_late", lateness_for(assignment, attempt.time).is_late},
                          {"progress", nullptr},
                          {"result", nullptr}};
    const std::optional<AttemptResult>& result = attempt.result;
    if (!result) {
        summary["progress"] =
            progress_json(classroom.dispatcher.queue(), {Task::Kind::Attempt, attempt.id});
        return summary;
    }
    summary["result"] = {
        {"verdict", verdict_code(result->verdict)},
        {"headline", reader == Reader::Teacher ? result->teacher_headline : result->headline},
        {"is_solved", result->is_solved},
        {"is_complete", result->is_complete},
        {"points", points_earned(attempt, assignment)},
        {"points_on_time", result->points}};
    return summary;
}

JsonOutput attempt_details(const Classroom& classroom, const Attempt& attempt, Reader reader) {
    const Document kind =
        reader == Reader::Teacher ? Document::TeacherReport : Document::StudentReport;
    JsonOutput details = attempt_summary(classroom, attempt, reader);
    details["code"] = classroom.database.code_of(attempt.id);
    details["report"] =
        JsonOutput::parse(classroom.database.document(attempt.id, kind).value_or("null"));
    return details;
}

} // namespace judge::server
