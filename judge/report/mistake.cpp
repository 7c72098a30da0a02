#include "report/mistake.h"

#include "report/summary.h"

namespace judge {

std::optional<Mistake> first_mistake(const SolutionResult& result) {
    const CaseResult* const test = result.first_failure();
    if (test == nullptr || !test->failure || result.judge_failed()) {
        return std::nullopt;
    }
    return Mistake{headline(result), test->answer_digest, test->failure->cause};
}

} // namespace judge
