#include "grading_harness.h"

namespace judge::testing {

TEST_SUITE("example-class") {
    TEST_CASE("it gets the grades that the manual shows, on pages that fit a phone") {
        const Scratch scratch;
        const fs::path example = source_dir / "docs/example-class";
        const Finished outcome = scratch.judge(
            {"grade", example / "submissions", "-p", example / "homework.json", "--out", "out",
             "--budget", "0.01", "--gradebook", example / "canvas-export.csv", "--adjustments",
             example / "adjustments.csv"});
        CHECK(outcome.code == 0);
        CHECK(replace_all(grades(scratch, 2), "student", "") ==
              "01|100\n02|100\n03|17\n04|20.7\n05|92\n06|80\n07|50\n08|15\n09|EX");
        CHECK_HAS(outcome.out, "student03: stairs: The answers may be hard-coded");
        CHECK_HAS(outcome.out, "alike on n-queens: student01 and student07");
        CHECK_LACKS(scratch.read("out/feedback/student03-103.html"), "hard-coded");
        CHECK_LACKS(scratch.read("out/feedback/student07-107.html"), "student01");
        CHECK_HAS(scratch.read("out/similarity/n-queens/cpp/info.csv"),
                  "starter/solution.cpp,starter,true\r\nstudents/student01-101/"
                  "solution.cpp,student01,false");
        CHECK_HAS(scratch.read("out/similarity/n-queens/cpp/students/student07-107/solution.cpp"),
                  "My own idea");

        // Remarks stay on the screen, and no line of code, wrapped or not, starts below the
        // numbers.
        CHECK(ask_browser(scratch, scratch.read("out/index.html"), R"(
            const all = selector => [...document.querySelectorAll(selector)];
            const boxes = line => { const range = new Range(); range.selectNodeContents(line); return [...range.getClientRects()]; };
            const lines = all("details[open] .listing span");
            const clears = line => boxes(line).every(box =>
                box.left >= line.getBoundingClientRect().left + parseFloat(getComputedStyle(line, "::before").width));
            [document.documentElement.scrollWidth <= innerWidth,
             all(".remarks").length > 3 && all(".remarks").every(remark => remark.getBoundingClientRect().right <= innerWidth),
             lines.some(line => new Set(boxes(line).map(box => box.top)).size > 1) && lines.every(clears),
             all(".marked").length > 20])") == nlohmann::json::parse("[true, true, true, true]"));
    }

    TEST_CASE("its N-Queens problem is still to be had under its earlier name") {
        const Scratch scratch;
        CHECK(scratch
                  .report({bundled("n-queens/bitmask.cpp"), "-p",
                           source_dir / "docs/example-class/exercise.json"})
                  .verdict() == "AC");
    }
}

} // namespace judge::testing
