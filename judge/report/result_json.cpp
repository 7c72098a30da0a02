#include "report/result_json.h"

#include <cmath>

namespace judge {
namespace {

/// For a failure whose generated input is too long for the report.
std::string how_to_make_again(const SolutionResult& result, const CaseResult* test) {
    const bool lacks_input = test != nullptr && test == result.first_failure_or_suspect() &&
                             test->generated && test->input_json.empty();
    return lacks_input && !result.rerun.empty()
               ? "\n\nThe input is too long to show. To make it again: " + result.rerun
               : "";
}

JsonOutput case_object(const SolutionResult& result, const CaseResult& test) {
    JsonOutput object = roomy_object();
    object["name"] = test.name;
    object["verdict"] = verdict_code(test.verdict);
    object["time_ms"] = to_nanosecond(test.time_ms);
    object["cpu_ms"] = to_nanosecond(test.cpu_ms);
    object["setup_ms"] = to_nanosecond(test.setup_ms);
    object["setup_cpu_ms"] = to_nanosecond(test.setup_cpu_ms);
    object["memory_kb"] = test.memory_kb;
    object["message"] = test.message() + how_to_make_again(result, &test);
    object["stdout"] = test.out;
    object["stderr"] = test.err;
    object["answer"] = test.answer;
    if (!test.hint.empty()) {
        object["hint"] = test.hint;
    }
    if (test.generated) {
        object["generated"] = true;
    }
    if (!test.input_json.empty()) {
        object["input"] = JsonOutput::parse(test.input_json);
    }
    if (test.verdict == Verdict::Suspect) {
        object["unread"] = rules_of(test.doubts_of_failure());
    }
    return object;
}

} // namespace

JsonOutput roomy_object() {
    JsonOutput object = JsonOutput::object();
    object.get_ref<JsonOutput::object_t&>().reserve(24);
    return object;
}

JsonOutput result_object(const SolutionResult& result, JsonOutput object) {
    object["solution"] = result.solution;
    object["problem"] = result.problem;
    object["language"] = result.language;
    object["verdict"] = verdict_code(result.verdict);
    object["message"] =
        result.message() + how_to_make_again(result, result.first_failure_or_suspect());
    object["notes"] = result.notes;
    object["cases"] = JsonOutput::array();
    for (const CaseResult& test : result.cases) {
        object["cases"].push_back(case_object(result, test));
    }
    if (!result.rerun.empty()) {
        object["rerun"] = result.rerun;
    }
    if (const auto& stress = result.stress) {
        object["stress"] = {
            {"cases", stress->cases},     {"seconds", to_thousandth(stress->seconds)},
            {"seed", stress->seed},       {"unread", stress->unread},
            {"checked", stress->checked}, {"checked_by", stress->checked_by},
            {"largest", stress->largest}, {"slowest_ms", to_nanosecond(stress->slowest_ms)}};
    }
    if (result.problem_is_guessed) {
        object["problem_guessed"] = true;
    }
    if (result.declared) {
        object["declared"] = verdict_code(*result.declared);
    }
    if (result.against_earlier) {
        object["got_slower"] = result.got_slower();
    }
    return object;
}

std::string dump_json(const JsonOutput& object, int indent) {
    return object.dump(indent, ' ', true, JsonOutput::error_handler_t::replace);
}

JsonOutput or_null(bool known, const JsonOutput& value) {
    return known ? value : JsonOutput();
}

double to_nanosecond(double ms) {
    return std::round(ms * 1e6) / 1e6;
}

double to_thousandth(double number) {
    return std::round(1000 * number) / 1000;
}

} // namespace judge
