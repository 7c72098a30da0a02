#include "report/class_json.h"

#include "base/files.h"
#include "report/result_json.h"

namespace judge {
namespace {

JsonOutput scored_object(const StudentResult& student, const Score& score,
                         const Adjustment& adjustment) {
    JsonOutput object = roomy_object();
    object["student"] = student.student;
    object["id"] = student.id;
    object["feedback"] = "feedback/" + student.page;
    object["score"] = or_null(score.given().has_value(), score.points);
    object["max_score"] = score.maximum;
    object["excused"] = score.state == Score::State::Excused;
    object["comment"] = adjustment.comment;
    object["steps"] = JsonOutput::array();
    for (const auto& [reason, points] : score.steps) {
        object["steps"].push_back(
            {{"reason", reason}, {"score", or_null(points.has_value(), points.value_or(0))}});
    }
    return object;
}

JsonOutput grade_object(const StudentResult& student, const ProblemGrade& grade) {
    JsonOutput object = scored_object(student, grade.score, grade.adjustment);
    object["late"] = grade.lateness.is_late;
    object["flags"] = student.flags_on(grade);
    object["rank"] = nullptr;
    if (const std::optional<Rank>& rank = grade.rank) {
        object["rank"] = rank->place;
        object["ranked"] = rank->of;
        object["time_ratio"] = to_thousandth(rank->ratio);
    }
    if (const ForbiddenUse* use = grade.forbidden_use()) {
        object["forbidden"] = {
            {"name", use->name}, {"file", use->location.file}, {"line", use->location.line}};
    }
    object["hard_coded"] = !grade.sign_of_hard_coding.empty();
    return result_object(grade.result, std::move(object));
}

JsonOutput total_object(const StudentResult& student) {
    JsonOutput object = scored_object(student, student.total, student.adjustment);
    object["late"] = student.is_late();
    return object;
}

void append_item(const JsonOutput& item, std::string& list) {
    list += list.ends_with('[') ? "\n" : ",\n";
    list += dump_json(item, -1);
}

} // namespace

std::string class_json(const ClassResult& graded) {
    // An item at a time: a tree of the whole class would take ten times the memory.
    std::string text = R"({"format": 1, "comparisons": [], "results": [)";
    for (const StudentResult& student : graded.students) {
        for (const ProblemGrade& grade : student.problems) {
            append_item(grade_object(student, grade), text);
        }
        if (&student == graded.students.data()) { // growing it would hold the text twice
            text.reserve(std::min(2 * text.size() * graded.students.size(), 256 * mib));
        }
    }
    text += "\n], \"students\": [";
    for (const StudentResult& student : graded.students) {
        append_item(total_object(student), text);
    }
    text += "\n], \"similar\": [";
    for (size_t problem = 0; problem < graded.problems.size(); ++problem) {
        for (const SimilarPair& pair : graded.problems[problem].similarities.pairs) {
            append_item({{"problem", graded.students[0].problems[problem].result.problem},
                         {"a", graded.students[pair.students[0]].student},
                         {"b", graded.students[pair.students[1]].student},
                         {"similarity", to_thousandth(pair.score)}},
                        text);
        }
    }
    text += "\n]}\n";
    return text;
}

} // namespace judge
