#include "base/fd.h"
#include "harness.h"

#include <unistd.h>

namespace judge::testing {

TEST_SUITE("new") {
    TEST_CASE("from a paste to a verdict, overwriting nothing") {
        const Scratch scratch;
        scratch.write("page.txt",
                      "Return any of them.\nInput: nums = [3,1], k = 2\nOutput: [3,1]\n");
        scratch.write("starter.cpp", "class Solution {\npublic:\n    vector<int> "
                                     "pairUp(vector<int>& nums, int k) {\n    }\n};\n");
        const Finished made = scratch.judge({"new", "pair-up", "page.txt", "starter.cpp"});
        CHECK_HAS(made.out, "Wrote cases/pair-up.json");
        CHECK_HAS(made.err, "--checker");
        const std::string solved = replace_all(scratch.read("solutions/pair-up/solution.cpp"),
                                               "return {};", "return nums;");
        scratch.write("solutions/pair-up/solution.cpp", solved);
        CHECK(scratch.report({"solutions/pair-up"}).verdict() == "AC");
        CHECK(scratch.judge({"new", "pair-up", "page.txt", "starter.cpp"}).code == 2);
        CHECK(scratch.judge({"new", "../up", "page.txt", "starter.cpp"}).code == 2);

        fs::remove(scratch.path / "cases/pair-up.json");
        CHECK_HAS(scratch.judge({"new", "pair-up", "page.txt", "starter.cpp", "--checker"}).out,
                  "Wrote cases/checkers/pair-up.cpp");
        CHECK(scratch.read("solutions/pair-up/solution.cpp") == solved);
        CHECK(scratch.report({"solutions/pair-up"}).verdict() == "AC");
    }

    TEST_CASE("the code may be in a notebook") {
        const Scratch scratch;
        scratch.write("page.txt", "Input: n = 3\nOutput: 9\n");
        scratch.write("a.ipynb", R"({"cells": [{"cell_type": "code", "source":
            ["class Solution:\n", "    def square(self, n): return n * n"]}]})");
        CHECK(scratch.judge({"new", "square", "page.txt", "a.ipynb"}).code == 0);
        CHECK(scratch.report({"a.ipynb"}).verdict() == "AC");
    }

    TEST_CASE("--watch follows saves, and drops a run that is out of date") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("a.cpp", cpp_solution("return 0;"));
        const Pipe pipe;
        pipe.read.set_nonblocking();
        const Process watcher(
            scratch.command({JUDGE_BINARY, "run", "--watch", "a.cpp", "--time-limit", "100000"}),
            {pipe.write.get(), pipe.write.get()});
        const auto shows = [&](std::string_view part) {
            std::string seen;
            const bool finished = eventually([&] {
                for (char c = 0; read(pipe.read.get(), &c, 1) == 1;) {
                    seen += c;
                }
                return contains(seen, "watching");
            });
            CHECK(finished);
            CHECK_HAS(seen, part);
        };
        shows("Wrong answer");
        scratch.write("a.cpp", cpp_solution("this_thread::sleep_for(90s); return 0;"));
        usleep(1'000'000);
        fs::rename(scratch.write("a.cpp.tmp", cpp_solution("return x;")), scratch.path / "a.cpp");
        shows("Accepted");
        scratch.write("cases/p.json", "{");
        shows("invalid JSON");
        scratch.write_problem(R"({"input": [1], "expected": 2})");
        shows("Expected 2, got 1");
    }
}

} // namespace judge::testing
