#include "list_problem.h"

namespace judge::testing {

TEST_SUITE("inputs") {
    TEST_CASE("passing the examples is not called accepted") {
        const Scratch scratch;
        write_list_problem(scratch);
        scratch.write("a.py", python_on_list("return sum(nums)"));
        const Finished passed = scratch.judge({"run", "a.py"});
        CHECK_HAS(passed.out, "Passed the 2 examples");
        CHECK_HAS(passed.out, "judge stress a.py");
        CHECK_HAS(scratch.judge({"run", "a.py", "--input", "[]"}).err,
                  "outside the constraint 1 <= nums.length <= 1000");
    }

    TEST_CASE("a failed case comes back in one paste") {
        const Scratch scratch;
        write_list_problem(scratch);
        scratch.write("a.py", python_on_list("return abs(sum(nums))"));
        for (const char* paste :
             {"Input: nums = [-3,-1]\nOutput: -4\n", "输入：nums = [-3,-1]\r\n输出：-4",
              "Wrong Answer\n1 / 9 testcases passed\nInput\nnums =\n[-3,-1]\n\nUse Testcase\n"
              "Output\n4\nExpected\n-4\n"}) {
            scratch.write("paste.txt", paste);
            CHECK_HAS(scratch.report({"a.py", "--input", "@paste.txt"}).message(),
                      "Expected -4, got 4");
        }
        const Finished piped =
            scratch.run({"sh", "-c", JUDGE_BINARY " run a.py --format json --input - < paste.txt"});
        CHECK(run_again(scratch, piped).verdict() == "WA");
        CHECK(scratch.report({"a.py", "--input", "[-1]", "--expect", "1"}).verdict() == "AC");
        CHECK(scratch.judge({"run", "a.py", "--expect", "1"}).code == 2);
        CHECK(scratch.judge({"record", "-p", "p", "--input", "@paste.txt"}).code == 0);
        CHECK(scratch.report({"a.py"}).verdict() == "WA");
    }

    TEST_CASE("a size and a seed give one input") {
        const Scratch scratch;
        write_list_problem(scratch);
        scratch.write("length.py", python_on_list("return len(nums)"));
        scratch.write("sum.py", python_on_list("return sum(nums)"));
        const auto answer = [&](const std::string& name, const std::string& seed) {
            const Finished run = scratch.report({name, "--size", "777", "--seed", seed});
            return run.result().at("cases").at(0).at("answer");
        };
        CHECK(answer("length.py", "0") == "777");
        CHECK(answer("sum.py", "16") == answer("sum.py", "16"));
        CHECK(answer("sum.py", "16") != answer("sum.py", "0"));
        for (const char* size : {"1001", "1e4", "10^4", "10..2e3"}) {
            CHECK_HAS(scratch.judge({"run", "sum.py", "--size", size}).err, "is 1,000");
        }
        for (const char* size : {"1.5", "nan", "1e30", "10^"}) {
            CHECK_HAS(scratch.judge({"run", "sum.py", "--size", size}).err, "wanted a size");
        }
    }

    TEST_CASE("record stores the smallest and the largest, and hidden cases cannot be guessed") {
        const Scratch scratch;
        scratch.write("a.py", python_on_list("return sum(nums)"));
        const auto recorded = [&] {
            write_list_problem(scratch);
            CHECK(scratch.judge({"record", "a.py", "--generate", "10", "--hidden"}).code == 0);
            return nlohmann::json::parse(scratch.read("cases/p.json")).at("cases");
        };
        const nlohmann::json cases = recorded();
        REQUIRE(cases.size() == 12);
        CHECK(cases[2].at("input").at("nums").size() == 1);
        CHECK(cases[9].at("input").at("nums").size() == 501);
        CHECK(cases[11].at("input").at("nums").size() == 1000);
        CHECK(cases[11].at("hidden") == true);
        CHECK(cases != recorded());
    }

    TEST_CASE("compare times a large input, on which the variants must agree") {
        const Scratch scratch;
        write_list_problem(scratch);
        scratch.write("a.py", python_on_list("return sum(nums)"));
        scratch.write("b.py", python_on_list("return sum(sum(nums) for _ in nums) // len(nums)"));
        scratch.write("c.py", python_on_list("return sum(nums[:5])"));
        const auto compare = [&](Words words) {
            words.insert(words.end(), {"--budget", "0.2", "--format", "json"});
            return scratch.judge(words);
        };
        CHECK(compare({"compare", "a.py", "b.py"}).json().at("rankings").at(0).at("case") ==
              "size=1000");
        CHECK(compare({"compare", "a.py", "b.py", "c.py"}).verdict(2) == "WA");
        CHECK(compare({"compare", "a.py", "b.py", "--size", "3..5"}).json().at("rankings").size() ==
              3);
    }

    TEST_CASE("under an unread rule, compare finds a large input that both can answer") {
        const Scratch scratch;
        scratch.write("cases/p.json", R"({"signature": {"name": "f", "return": {"type": "integer"},
    "params": [{"name": "a", "type": "integer[]"}, {"name": "total", "type": "integer"}]},
"constraints": ["2 <= a.length <= 1000", "-10^9 <= a[i], total <= 10^9"],
"unread": ["One pair adds up to total."], "cases": [{"input": [[1, 2], 3], "expected": 1}]})");
        const std::string start = "class Solution:\n    def f(self, a, total):\n        ";
        const std::string search = "return next(x for x in sorted(a) if total - x in ";
        scratch.write("list.py", start + search + "a)\n");
        scratch.write("set.py", start + "s = set(a)\n        " + search + "s)\n");
        const Finished timed =
            scratch.judge({"compare", "list.py", "set.py", "--budget", "0.2", "--format", "json"});
        CHECK(timed.json().at("rankings").at(0).at("case") == "size=1000");
    }

    TEST_CASE("compare steps back from an input that leaves time for too few rounds") {
        const Scratch scratch;
        write_list_problem(scratch, "", "10^5");
        scratch.write("a.py",
                      python_on_list("end = time.process_time() + 0.1 * (len(nums) > 9000)\n"
                                     "        while time.process_time() < end: pass\n"
                                     "        return sum(nums)",
                                     "import time"));
        const Finished timed =
            scratch.judge({"compare", "a.py", "--budget", "0.2", "--format", "json"});
        CHECK(timed.json().at("rankings").at(0).at("case") == "size=5000");
    }

    TEST_CASE("compare warns when all that it has is tiny") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("a.cpp", cpp_solution("return x;"));
        CHECK_HAS(scratch.judge({"compare", "a.cpp", "--budget", "0.2"}).out, "so small");
        CHECK_HAS(scratch.judge({"compare", "a.cpp", "--input", "3", "--budget", "0.2"}).out,
                  "so small");
    }

    TEST_CASE("compare grows an input until the fastest variant is past a millisecond") {
        const Scratch scratch;
        write_list_problem(scratch, "", "10^4");
        const auto taking = [](const std::string& seconds) {
            return python_on_list(
                "end = time.process_time() + " + seconds +
                    "\n        while time.process_time() < end: pass\n        return sum(nums)",
                "import time");
        };
        scratch.write("slow.py", taking("0.02"));
        scratch.write("fast.py", taking("0.003 * (len(nums) >= 1000)"));
        const Finished timed =
            scratch.judge({"compare", "slow.py", "fast.py", "--budget", "0.2", "--format", "json"});
        CHECK(timed.json().at("rankings").at(0).at("case") == "size=1000");
    }

    TEST_CASE("a wrong answer in C++ is tried once under sanitizers") {
        const Scratch scratch;
        scratch.write_problem(R"({"input": [70000], "expected": 4900000})");
        scratch.write("a.cpp", cpp_solution("return x * x / 1000;"));
        const Finished wrong = scratch.report({"a.cpp"});
        CHECK(wrong.verdict() == "WA");
        CHECK_HAS(wrong.message(), "signed integer overflow");
    }
}

} // namespace judge::testing
