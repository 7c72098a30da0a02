#include "harness.h"

#include <algorithm>

namespace judge::testing {

TEST_SUITE("run") {
    TEST_CASE("every bundled variant is accepted on n = 1 to 9") {
        const Finished outcome = Scratch().report({bundled("n-queens"), bundled("n-queens-ii")});
        CHECK(outcome.code == 0);
        const auto results = outcome.json().at("results");
        REQUIRE(results.size() >= 7);
        for (const auto& result : results) {
            CHECK(result.at("verdict") == "AC");
            CHECK(result.at("cases").size() == 9);
            // A clock that moved only at ticks would show nothing for most of these.
            CHECK(std::ranges::count_if(result.at("cases"), [](const auto& test) {
                      return test.at("cpu_ms") > 0;
                  }) >= 5);
        }
        CHECK_HAS(Scratch().judge({"run", bundled("n-queens/in_place.cpp"), "--case", "n=4"}).out,
                  R"([[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]])");
    }

    TEST_CASE("a wrong answer is counted, drawn and explained") {
        const Scratch scratch;
        scratch.write("mine.cpp", read_file(bundled("n-queens/wrong/forgotten_diagonal.cpp")));
        const Finished outcome = scratch.judge({"run", "mine.cpp", "--case", "n=4"});
        CHECK(outcome.code == 1);
        CHECK(outcome.out.substr(outcome.out.find("✗")) == R"(✗ mine.cpp   Wrong answer on n=4

  Expected 2 boards, got 7: 5 extra, 0 missing, 0 repeated.

  Extra (board 2 of yours):
      . Q . .
      . . . Q
      . . Q .
      Q . . .

  The checker says: In board 2, the queens at (1,3) and (2,2) share a diagonal.

  Run it again: judge run mine.cpp --case n=4
)");
    }

    TEST_CASE("the checkers judge inputs that have no expected answer") {
        const Scratch scratch;
        CHECK(scratch.report({bundled("n-queens/bitmask.cpp"), "--input", "11"}).verdict() == "AC");
        // The checker stops at the first of these boards, and must still be ready for the next
        // case.
        const auto cases = scratch
                               .report({bundled("n-queens/wrong/forgotten_diagonal.cpp"), "--input",
                                        "9", "--input", "1"})
                               .result()
                               .at("cases");
        CHECK(cases.at(0).at("verdict") == "WA");
        CHECK(cases.at(1).at("verdict") == "AC");
        CHECK(scratch.report({bundled("n-queens-ii/bitmask.cpp"), "--input", "n = 12"}).verdict() ==
              "AC");
        CHECK_HAS(scratch.report({bundled("n-queens/wrong/first_board_only.cpp"), "--input", "10"})
                      .message(),
                  "should be 724, not 1");
        const std::string right = read_file(bundled("n-queens/bitmask.cpp"));
        for (const auto& [change, reason] :
             {std::pair{"boards[5] = boards[0];", "Board 6 repeats board 1"},
              std::pair{"boards[1][3] = boards[1][0];", "share a column"},
              std::pair{"boards[1][0] += '.';", "row 0 is not one 'Q' and 9 dots"},
              std::pair{"boards[1].pop_back();", "9 rows, not 10"}}) {
            scratch.write("a.cpp", replace_all(right, "return std::move",
                                               std::string(change) + " return std::move"));
            CHECK_HAS(scratch.report({"a.cpp", "--input", "10"}).message(), reason);
        }
        scratch.write("b.cpp", "struct Solution { int totalNQueens(int) { return 7; } };");
        CHECK(scratch.report({"b.cpp", "--input", "10"}).verdict() == "WA");
        CHECK(scratch.report({"b.cpp", "--input", "40"}).verdict() == "JE");
    }

    TEST_CASE("an input that nothing can check shows its answer") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("a.cpp", cpp_solution("return x * x;"));
        const Finished outcome = scratch.judge({"run", "a.cpp", "--input", "x = -12"});
        CHECK(outcome.code == 0);
        CHECK_HAS(outcome.out, "UNCHECKED");
        CHECK_HAS(outcome.out, "144");
        CHECK(scratch.report({"a.cpp", "--input", "1"}).verdict() == "AC");
    }

    TEST_CASE("a list after --input is one argument") {
        const Scratch scratch;
        scratch.write("cases/p.json",
                      R"({"signature": {"name": "f", "params": [{"name": "x", "type": "integer[]"}],
            "return": {"type": "integer"}}, "cases": []})");
        scratch.write("a.cpp", "struct Solution { int f(vector<int> x) { return x.size(); } };");
        const auto cases =
            scratch.report({"--input", "[4,5,6]", "--input", "[]", "a.cpp"}).result().at("cases");
        CHECK(cases.at(0).at("answer") == "3");
        CHECK(cases.at(1).at("answer") == "0");
    }

    TEST_CASE("ranges combine, and an escaped line break parts arguments") {
        const Scratch scratch;
        scratch.write("cases/p.json", R"({"signature": {"name": "f", "params": [
            {"name": "a", "type": "integer"}, {"name": "b", "type": "integer"},
            {"name": "s", "type": "string"}], "return": {"type": "string"}}, "cases": []})");
        scratch.write("a.py", "def f(a, b, s): return f'{a} {b} {s}'\n");
        Words answers;
        const auto result = scratch
                                .report({"a.py", "--input", R"(a=1..2, b=11..12, s="1..2")",
                                         "--input", R"(5\n6\n"\n")"})
                                .result();
        for (const auto& test : result.at("cases")) {
            answers.push_back(test.at("answer"));
        }
        CHECK(join(answers, ",") == R"("1 11 1..2","1 12 1..2","2 11 1..2","2 12 1..2","5 6 \n")");
        CHECK_HAS(scratch.judge({"run", "a.py", "--input", R"(1..100, 1..100, "")"}).err,
                  "more than 1000 inputs");
    }

    TEST_CASE("a header or a notebook can be the solution, but a folder's other files come first") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("one/a.hpp", cpp_solution("return x;", "#pragma once\n"));
        scratch.write("one/b.ipynb", R"({"cells": [{"cell_type": "markdown", "source": "# x"},
            {"cell_type": "code", "source": "%%bash\nls -l"},
            {"cell_type": "code", "source": ["def f(x):\n", "    return x"]}]})");
        CHECK_HAS(scratch.judge({"run", "one"}).out, "2 of 2 accepted");
        scratch.write("one/c.py", "def f(x): return x\n");
        CHECK(scratch.report({"one"}).json().at("results").size() == 1);
        scratch.write("cut.ipynb", "{\n\"cells\": [");
        CHECK_HAS(scratch.judge({"run", "cut.ipynb"}).err, "cut.ipynb: line 2 of the notebook");
    }

    TEST_CASE("a design problem is found by its methods") {
        const Scratch scratch;
        scratch.write_problem();
        for (const std::string name : {"Solution", "Trie"}) {
            scratch.write(
                "cases/" + lowercase(name) + ".json",
                replace_all(R"({"signature": {"classname": "X", "methods": [{"name": "g"}]},
                                          "cases": [{"input": [["X"], [[]]], "expected": [null]}]})",
                            "X", name));
        }
        const auto problem_of = [&](std::string_view source) {
            scratch.write("a.py", source);
            return scratch.report({"a.py"}).result().at("problem");
        };
        CHECK(problem_of("class Trie: pass\nclass Solution:\n def f(self, x): return x\n") == "p");
        CHECK(problem_of("class Solution:\n def g(self): pass\n") == "solution");
        CHECK(problem_of("class Trie:\n def misspelt(self): pass\n") == "trie");
    }

    TEST_CASE("the table shows the time that the limit is on") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("a.py", "def f(x):\n    time.sleep(1)\n    return x\n");
        CHECK(scratch.report({"a.py"}).result().at("cases").at(0).at("time_ms") >= 1000);
        CHECK_LACKS(scratch.judge({"run", "a.py"}).out, " s ");
    }

    TEST_CASE("it goes on after a failure, and stops after a time-out") {
        const Scratch scratch;
        scratch.write_problem(
            R"({"input": [1], "expected": 0}, {"input": [2], "expected": 2}, {"input": [3], "expected": 3},
                                 {"input": [4], "expected": 4})");
        scratch.write("a.cpp", cpp_solution("while (x == 3) {} return x;"));
        const Finished outcome = scratch.report({"a.cpp", "--time-limit", "100"});
        const auto cases = outcome.result().at("cases");
        Words verdicts;
        for (const auto& test : cases) {
            verdicts.push_back(test.at("verdict"));
        }
        CHECK(join(verdicts, " ") == "WA AC TLE SKIP");
        CHECK(outcome.verdict() == "WA");
    }

    TEST_CASE("a hidden case shows no details unless they are asked for") {
        const Scratch scratch;
        scratch.write_problem(R"({"input": [777001], "expected": 777002, "hidden": true})");
        scratch.write("a.cpp", cpp_solution("cout << x; cerr << x; return x;"));
        CHECK_LACKS(scratch.judge({"run", "a.cpp"}).out, "77700");
        CHECK_LACKS(scratch.report({"a.cpp"}).out, "77700");
        CHECK_HAS(scratch.judge({"run", "a.cpp", "--show-hidden"}).out,
                  "Expected 777002, got 777001");
    }

    TEST_CASE("a small solution's memory is its own, however large the problem") {
        const Scratch scratch;
        scratch.write_problem(R"({"input": [1], "expected": 1})",
                              R"("title": ")" + std::string(60 * mib, 'a') + "\",");
        scratch.write("a.cpp", cpp_solution("return x;"));
        CHECK(scratch.report({"a.cpp", "-p", "p"}).result().at("cases").at(0).at("memory_kb") <
              8 * 1024);
    }

    TEST_CASE("control characters are inert in the terminal") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write(
            "a\x1b[31m.cpp",
            cpp_solution(
                R"(cout << "\x1b]0;x\a" << '\0' << "\xc2\x9b"; throw runtime_error("\x1b[2J");)"));
        const std::string out = scratch.judge({"run", "."}).out;
        CHECK_HAS(out, R"(\x1b]0;x\x07\x00\u009b)");
        CHECK_LACKS(out, "\x1b");
    }

    TEST_CASE("bad usage is exit 2, with the cause") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("a.cpp", cpp_solution("return x;"));
        scratch.write("other/b.cpp", "int g();");
        scratch.write("empty/notes.txt", "");
        const std::vector<std::pair<Words, std::string>> mistakes = {
            {{}, "give a command"},
            {{"rum"}, "Did you mean 'run'?"},
            {{"run", "a.cpp", "--sanitise"}, "Did you mean '--sanitize'?"},
            {{"run", "nothing.cpp"}, "nothing.cpp: cannot read"},
            {{"run", "empty"}, "there are no solutions"},
            {{"run", "empty/notes.txt"}, "must end in .cpp"},
            {{"run", "other/b.cpp"}, "Name its problem with -p"},
            {{"run", "a.cpp", "-p", "nqueens"}, "Did you mean 'n-queens'?"},
            {{"run", "a.cpp", "--case", "9"}, "has no case '9'"},
            {{"run", "a.cpp", "--input", "2.5"}, "parameter 'x'"},
            {{"run", "a.cpp", "--time-limit", "0"}, "wanted a number from 1"},
            {{"run", "a.cpp", "--format", "yaml"}, "wanted one of text, json"},
            {{"run", "a.cpp", "--compiler", "no-such-compiler"}, "there is no program"},
            {{"run", "a.cpp", "--compiler", "true"}, "is not a C++17 compiler"},
        };
        for (const auto& [arguments, cause] : mistakes) {
            const Finished outcome = scratch.judge(arguments);
            CHECK(outcome.code == 2);
            CHECK_HAS(outcome.err, cause);
        }
        scratch.write_problem("");
        CHECK_HAS(scratch.judge({"run", "a.cpp"}).err, "has no cases");
        scratch.write_problem(R"({"input": [1]})");
        CHECK_HAS(scratch.judge({"run", "a.cpp"}).err, "judge record");
        fs::resize_file(scratch.path / "cases/p.json", 257 * mib);
        CHECK_HAS(scratch.judge({"run", "a.cpp", "-p", "p"}).err, "limit of 256 MiB");
        scratch.write("a.cpp", std::string(mib + 1, ' '));
        CHECK_HAS(scratch.report({"a.cpp", "-p", "n-queens"}).message(), "limit of 1 MiB");
    }

    TEST_CASE("C++23 works with clang, and g++ says what would help") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("a.cpp", cpp_solution("return [](this auto&& self, int n) -> int { return n "
                                            "? self(n - 1) + 1 : 0; }(x);"));
        CHECK(scratch.report({"a.cpp"}).verdict() == "AC");
        if (contains(scratch.judge({"doctor", "--compiler", "g++"}).out, "this auto")) {
            CHECK_HAS(scratch.report({"a.cpp", "--compiler", "g++"}).message(),
                      "This looks like C++23");
        }
    }

    TEST_CASE("an installation can be moved, and knows the bundled problems") {
        Scratch scratch;
        REQUIRE(scratch.run({"cmake", "--install", BUILD_DIR, "--prefix", scratch.path / "first"})
                    .code == 0);
        fs::rename(scratch.path / "first", scratch.path / "moved");
        scratch.launcher = {scratch.path / "moved/bin/judge"};
        scratch.write("my.cpp", read_file(bundled("n-queens/in_place.cpp")));
        CHECK(scratch.report({"my.cpp"}).verdict() == "AC");
        CHECK_HAS(scratch.judge({"doctor"}).out, "moved/share/judge/cases");
        CHECK(scratch.judge({"--version"}).out.starts_with("judge "));
        CHECK_HAS(scratch.judge({"run", "--help"}).out, "Examples:");
    }
}

} // namespace judge::testing
