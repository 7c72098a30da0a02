#include "base/encoding.h"
#include "harness.h"

namespace judge::testing {
namespace {

std::string in_windows_1252(std::string_view text) {
    return encode_text(text, {"WINDOWS-1252"});
}

} // namespace

TEST_SUITE("charset") {
    TEST_CASE(
        "a guessed charset is named for a solution, its module, its problem and the checker") {
        const Scratch scratch;
        scratch.write(
            "cases/check.py",
            in_windows_1252(
                "# café\nclass Checker:\n    def check(self, x, actual):\n        return ''\n"));
        scratch.write_problem(R"({"input": [1]})",
                              in_windows_1252(R"("title": "Café", "checker": "check.py",)"));
        scratch.write("same.py", in_windows_1252("# café\ndef same(x):\n    return x\n"));
        scratch.write("a.py", in_windows_1252("# café\nfrom same import same\nclass Solution:\n    "
                                              "def f(self, x):\n        return same(x)\n"));
        const Finished outcome = scratch.report({"a.py", "-p", "p"});
        CHECK(outcome.verdict() == "AC");
        CHECK(outcome.result().at("notes").get<Words>() ==
              Words{"Read the file as WINDOWS-1252.", "Read same.py as WINDOWS-1252."});
        CHECK(outcome.err == "judge: note: Read cases/p.json as WINDOWS-1252.\n"
                             "judge: note: Read cases/check.py as WINDOWS-1252.\n");
    }

    TEST_CASE("and for a pasted page") {
        const Scratch scratch;
        scratch.write("page.txt", in_windows_1252("Input: s = \"café\"\nOutput: 4\nclass "
                                                  "Solution:\n    def f(self, s: str) -> int:\n"));
        CHECK_HAS(scratch.judge({"new", "p", "page.txt"}).err, "Read page.txt as WINDOWS-1252.");
        CHECK_HAS(scratch.read("cases/p.json"), "café");
    }

    TEST_CASE("and for a gradebook and the names in a class") {
        const Scratch scratch;
        scratch.write_problem();
        for (const char* name : {"张三", "李四", "王五"}) {
            scratch.write("class/" + encode_text(name, {"GB18030"}) + ".py",
                          "def f(x):\n    return 0\n");
        }
        scratch.write("export.csv", in_windows_1252("Student,ID,P (2)\nZoë,1,\n"));
        const Finished outcome = scratch.judge(
            {"grade", "class", "-p", "p", "--out", "out", "--gradebook", "export.csv"});
        CHECK_HAS(outcome.out, "Read export.csv as WINDOWS-1252.");
        CHECK_HAS(outcome.out, "Read 3 file names as GB18030.");
        CHECK_HAS(scratch.read("out/grades.csv"), "张三,0,1,WA");
        CHECK_HAS(scratch.read("out/gradebook.csv"), "Zoë");
    }
}

} // namespace judge::testing
