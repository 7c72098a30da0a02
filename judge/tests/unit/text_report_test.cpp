#include "checks.h"
#include "report/text_report.h"

namespace judge::testing {

TEST_SUITE("text-report") {
    TEST_CASE("a long explanation is cut so that the verdict stays on the screen") {
        SolutionResult result{.solution = "a.cpp", .problem = "p", .language = "cpp"};
        result.cases.push_back({.name = "1"});
        result.cases[0].assess(
            Failure{Failure::Kind::WrongAnswer, join(Words(30, std::string(100, 'x')), "\n")});
        result.conclude();
        const Report report{.results = {result}};
        const std::string cut = text_report(report, {.width = 80, .max_lines = 21}, false);
        CHECK(cut.starts_with("\n✗ a.cpp   Wrong answer"));
        CHECK(split(cut, '\n').size() == 12); // of which 8 take two rows
        CHECK(split(text_report(report, {.width = 80}, false), '\n').size() > 30);
    }
}

} // namespace judge::testing
