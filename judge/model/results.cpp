#include "model/results.h"

#include <algorithm>
#include <cmath>

namespace judge {

void CaseResult::assess(Assessment assessment) {
    verdict = assessment.verdict;
    failure = std::move(assessment.failure);
    if (!doubts_of_failure().empty()) {
        verdict = Verdict::Suspect;
    }
}

std::vector<Doubt> CaseResult::doubts_of_failure() const {
    std::vector<Doubt> covering = doubts;
    std::erase_if(covering,
                  [&](const Doubt& doubt) { return !failure || !doubt.covers(failure->kind); });
    return covering;
}

double CaseResult::shown_ms() const {
    const bool stalled = failure && failure->kind == Failure::Kind::Stalled;
    return stalled || std::abs(time_ms - cpu_ms) < 1 ? time_ms : cpu_ms;
}

std::string SolutionResult::message() const {
    if (omission) {
        return omission->message;
    }
    return failure ? failure->text() : "";
}

const CaseResult* SolutionResult::first_failure() const {
    const auto found = std::ranges::find_if(cases, is_failure, &CaseResult::verdict);
    return found == cases.end() ? nullptr : &*found;
}

const CaseResult* SolutionResult::first_failure_or_suspect() const {
    const auto suspect = std::ranges::find(cases, Verdict::Suspect, &CaseResult::verdict);
    return first_failure() != nullptr || suspect == cases.end() ? first_failure() : &*suspect;
}

bool SolutionResult::has_only_examples() const {
    return !cases.empty() && std::ranges::all_of(cases, &CaseResult::is_example);
}

const CaseResult* SolutionResult::first_judge_error() const {
    const auto found = std::ranges::find(cases, Verdict::JE, &CaseResult::verdict);
    return found == cases.end() ? nullptr : &*found;
}

bool SolutionResult::judge_failed() const {
    return verdict == Verdict::JE || first_judge_error() != nullptr;
}

bool SolutionResult::got_slower() const {
    if (!against_earlier) {
        return false;
    }
    // Times that are too unsteady to prove anything do not excuse a gap like this.
    const Estimate& estimate = against_earlier->estimate;
    const double large_gap = 1.5 + estimate.margin_percent / 100;
    return estimate.outcome == Outcome::Slower ||
           (estimate.outcome == Outcome::Inconclusive && estimate.ratio > large_gap);
}

bool SolutionResult::passes() const {
    if (omission) {
        return omission->kind == Omission::Kind::Skipped;
    }
    const bool must_fail = declared && is_failure(*declared);
    const bool is_only_suspect = verdict == Verdict::Suspect && !must_fail;
    const bool is_as_wanted = declared ? verdict == *declared : !is_failure(verdict);
    return (is_as_wanted || is_only_suspect) && !got_slower() &&
           (!judge_failed() || declared == Verdict::JE);
}

double SolutionResult::total_ms() const {
    double total = 0;
    for (const CaseResult& test : cases) {
        total += test.time_ms;
    }
    return total;
}

double SolutionResult::possible_points() const {
    double total = 0;
    for (const CaseResult& test : cases) {
        total += test.points;
    }
    return total;
}

size_t SolutionResult::cases_passed() const {
    return static_cast<size_t>(std::ranges::count(cases, Verdict::AC, &CaseResult::verdict));
}

void SolutionResult::assess(Assessment assessment) {
    verdict = assessment.verdict;
    failure = std::move(assessment.failure);
}

void SolutionResult::conclude() {
    if (const CaseResult* first = first_failure_or_suspect()) {
        verdict = first->verdict;
        failure = first->failure;
    } else {
        assess(cases_passed() == cases.size() ? Verdict::AC : Verdict::Unchecked);
    }
}

void SolutionResult::conceal_hidden_cases(bool names_too) {
    size_t count = 0;
    for (CaseResult& test : cases) {
        if (!test.hidden) {
            continue;
        }
        CaseResult bare{.name = names_too ? "hidden " + std::to_string(++count) : test.name,
                        .verdict = test.verdict,
                        .points = test.points,
                        .hidden = true,
                        .is_concealed = true,
                        .hint = test.hint,
                        .options = names_too ? std::vector<std::string>{} : test.options};
        if (is_failure(test.verdict)) {
            bare.failure = Failure{general_kind(test.verdict),
                                   "This case is hidden, so there are no details."};
        }
        if (!names_too) {
            bare.time_ms = test.time_ms;
            bare.cpu_ms = test.cpu_ms;
            bare.setup_ms = test.setup_ms;
            bare.setup_cpu_ms = test.setup_cpu_ms;
            bare.memory_kb = test.memory_kb;
        }
        test = std::move(bare);
    }
    if (const CaseResult* first = first_failure(); first != nullptr && first->hidden) {
        failure = first->failure;
    }
}

SolutionResult omitted_result(const std::string& solution, Omission omission) {
    return {.solution = solution, .problem = {}, .language = {}, .omission = std::move(omission)};
}

int Report::exit_code() const {
    int code = 0;
    bool judged_any = false;
    for (const SolutionResult& result : results) {
        judged_any |= result.verdict != Verdict::Skip;
        if (result.judge_failed() && result.declared != Verdict::JE) {
            return 3;
        }
        if (result.omission && result.omission->kind == Omission::Kind::MissingTool) {
            return 3;
        }
        if (!result.passes()) {
            code = std::max(code, result.omission ? 2 : 1);
        }
    }
    return judged_any || code == 2 ? code : 3;
}

} // namespace judge
