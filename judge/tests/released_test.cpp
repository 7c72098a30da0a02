// fixtures/released/ holds files that release 0.1.0 wrote. Every later version must open them, so
// they are never made again: a new format adds a folder beside it. They came from:
//
//   cases/divisors.json  `judge new` and `judge record`, then a limit and a hidden case by hand
//   graded/              the `grade` command below
//   report.json          the `compare` command below

#include "harness.h"

#include <set>

namespace judge::testing {
namespace {

const fs::path released = source_dir / "judge/tests/fixtures/released";

void copy_released_files(const Scratch& scratch) {
    fs::copy(released, scratch.path, fs::copy_options::recursive);
}

Finished grade_released_class(const Scratch& scratch) {
    return scratch.judge({"grade", "class", "-p", "divisors", "--out", "graded", "--gradebook",
                          "export.csv", "--budget", "2"});
}

/// Whether this place in a report differs from one run or one interpreter to the next.
bool varies_between_runs(const nlohmann::json::json_pointer& place) {
    const std::set<std::string> measured = {"time_ms", "cpu_ms",  "memory_kb", "ratio", "low",
                                            "high",    "outcome", "rounds",    "rank",  "case"};
    const bool in_ranking = place.to_string().starts_with("/rankings");
    return measured.contains(place.back()) || (in_ranking && place.back() == "solution");
}

} // namespace

TEST_SUITE("released") {
    TEST_CASE("its problem file opens whole") {
        const Scratch scratch;
        copy_released_files(scratch);
        const auto cases = scratch.report({"class/omits_n.py"}).result().at("cases");
        REQUIRE(cases.size() == 4);
        CHECK(cases[0].at("verdict") == "AC");
        CHECK_HAS(cases[2].at("message").get<std::string>(), "Missing: 28");
        CHECK_HAS(cases[3].at("message").get<std::string>(), "This case is hidden");
        CHECK_HAS(scratch.report({"class/never_ends.cpp"}).message(), "the limit is 300 ms");
        CHECK_HAS(scratch.judge({"record", "class/right_too.py"}).out, "is up to date");
    }

    TEST_CASE("every field of its JSON report is still there, with the same value") {
        const Scratch scratch;
        copy_released_files(scratch);
        const nlohmann::json report =
            scratch
                .judge({"compare", "class/right.py", "class/right_too.py", "class/omits_n.py",
                        "class/divides_by_zero.py", "--budget", "2", "--format", "json"})
                .json();
        const auto stored = nlohmann::json::parse(scratch.read("report.json"));
        const auto fields = stored.flatten();
        REQUIRE(fields.size() > 150);
        for (const auto& field : fields.items()) {
            const nlohmann::json::json_pointer place(field.key());
            CAPTURE(field.key());
            REQUIRE(report.contains(place));
            const bool may_gain_notes = field.key() == "/rankings/0/notes";
            CHECK((varies_between_runs(place) || may_gain_notes || report[place] == stored[place]));
        }
    }

    TEST_CASE("its grading folder gives the same grades") {
        const Scratch scratch;
        copy_released_files(scratch);
        CHECK(grade_released_class(scratch).code == 0);
        for (const std::string name : {"graded/grades.csv", "graded/gradebook.csv"}) {
            CHECK(scratch.read(name) == read_file(released / name));
        }
    }

    TEST_CASE("its grading folder is judged afresh by this judge, and takes late submissions") {
        const Scratch scratch;
        copy_released_files(scratch);
        scratch.write("class/absent.py", scratch.read("class/omits_n.py"));
        const Finished outcome = grade_released_class(scratch);
        CHECK(outcome.code == 0);
        CHECK_HAS(outcome.out, "Judged 10 submissions ");
        CHECK_HAS(scratch.read("graded/gradebook.csv"), "absent,3,A,2\r\n");
        CHECK_HAS(scratch.read("graded/index.html"), "3 students: Wrong answer on case 2");
        for (const fs::path& page : list_folder(released / "graded/feedback")) {
            CHECK(is_file(scratch.path / "graded/feedback" / page.filename()));
        }
        CHECK_HAS(grade_released_class(scratch).out, "Judged 0 submissions");
    }
}

} // namespace judge::testing
