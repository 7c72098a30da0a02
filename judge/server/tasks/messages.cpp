#include "server/tasks/messages.h"

#include "report/result_json.h"

namespace judge::server {

std::string encode(const TaskOrder& order) {
    JsonOutput sources = JsonOutput::array();
    for (const TaskSource& source : order.sources) {
        sources.push_back({{"file_name", source.file_name}, {"code", source.code}});
    }
    return dump_json({{"kind", static_cast<int>(order.kind)},
                      {"problem", order.problem},
                      {"sources", sources},
                      {"input", order.input},
                      {"record_file", order.record_file},
                      {"budget_ms", order.budget_ms},
                      {"assignment", order.assignment},
                      {"compiler", order.compiler},
                      {"time_ms", order.time_ms},
                      {"memory_mb", order.memory_mb}},
                     -1);
}

TaskOrder decode_order(const std::string& text) {
    const JsonOutput json = JsonOutput::parse(text);
    TaskOrder order{.kind = static_cast<Task::Kind>(json.at("kind").get<int>()),
                    .problem = json.at("problem"),
                    .input = json.at("input"),
                    .record_file = json.at("record_file"),
                    .budget_ms = json.at("budget_ms"),
                    .assignment = json.at("assignment"),
                    .compiler = json.at("compiler"),
                    .time_ms = json.at("time_ms"),
                    .memory_mb = json.at("memory_mb")};
    for (const JsonOutput& source : json.at("sources")) {
        order.sources.push_back({source.at("file_name"), source.at("code")});
    }
    return order;
}

std::string encode(const TaskReply& reply) {
    JsonOutput variants = JsonOutput::array();
    for (const RankedVariant& variant : reply.ranking.variants) {
        variants.push_back(
            {{"solution", variant.solution}, {"rank", variant.rank}, {"ms", variant.total_ms()}});
    }
    const AttemptResult& result = reply.result;
    return dump_json({{"error", reply.error},
                      {"rules_key", result.rules_key},
                      {"verdict", verdict_code(result.verdict)},
                      {"is_complete", result.is_complete},
                      {"timed_out", result.timed_out},
                      {"is_solved", result.is_solved},
                      {"points", result.points},
                      {"cpu_ms", result.cpu_ms},
                      {"headline", result.headline},
                      {"teacher_headline", result.teacher_headline},
                      {"mistake", result.mistake},
                      {"for_teacher", reply.for_teacher},
                      {"for_student", reply.for_student},
                      {"variants", variants}},
                     -1);
}

TaskReply decode_reply(const std::string& text) {
    const JsonOutput json = JsonOutput::parse(text);
    const std::string verdict = json.at("verdict");
    TaskReply reply{.error = json.at("error"),
                    .result = {.rules_key = json.at("rules_key"),
                               .verdict = parse_verdict(verdict).value_or(Verdict::JE),
                               .is_complete = json.at("is_complete"),
                               .timed_out = json.at("timed_out"),
                               .is_solved = json.at("is_solved"),
                               .points = json.at("points"),
                               .cpu_ms = json.at("cpu_ms"),
                               .headline = json.at("headline"),
                               .teacher_headline = json.at("teacher_headline"),
                               .mistake = json.at("mistake")},
                    .for_teacher = json.at("for_teacher"),
                    .for_student = json.at("for_student")};
    for (const JsonOutput& variant : json.at("variants")) {
        reply.ranking.variants.push_back({.solution = variant.at("solution"),
                                          .rank = variant.at("rank"),
                                          .time_ms = variant.at("ms")});
    }
    return reply;
}

} // namespace judge::server
