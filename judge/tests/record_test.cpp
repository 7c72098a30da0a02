#include "base/encoding.h"
#include "harness.h"

namespace judge::testing {

TEST_SUITE("record") {
    TEST_CASE("it fills in and adds, and keeps every byte that the user wrote") {
        const Scratch scratch;
        const Encoding windows{"UTF-16LE", true, "\r\n"};
        const std::string head = R"({ // my problem
  "signature": {"name": "f", "params": [{"name": "x", "type": "integer"}], "return": {"type": "integer"}, "mine": 1.50},
  "cases": [
)";
        scratch.write("cases/p.json", encode_text(head + R"(    {"input": [2], "expected": 4e0},
    {
      "input": {"x": 3} /* odd */,
      "points": 2
    }, // the last
  ]
})",
                                                  windows));
        scratch.write("a.cpp", cpp_solution("return x * x;"));
        CHECK_HAS(scratch.judge({"record", "a.cpp", "--input", "x=3..5"}).out,
                  "Wrote 3 answers to cases/p.json");
        const std::string wanted = head + R"(    {"input": [2], "expected": 4e0},
    {
      "input": {"x": 3},
      "expected": 9 /* odd */,
      "points": 2
    }, // the last
    {"name": "x=4", "input": {"x": 4}, "expected": 16},
    {"name": "x=5", "input": {"x": 5}, "expected": 25}
  ]
})";
        CHECK(decode_text(scratch.read("cases/p.json")).text == wanted);
        CHECK(scratch.read("cases/p.json") == encode_text(wanted, windows));
        CHECK_HAS(scratch.judge({"record", "a.cpp"}).out, "up to date");
    }

    TEST_CASE("it overwrites only with --update") {
        const Scratch scratch;
        scratch.write_problem(R"({"input": [1], "expected": 77}, {"input": [2]})");
        scratch.write("a.cpp", cpp_solution("return x;"));
        const std::string before = scratch.read("cases/p.json");
        const Finished refused = scratch.judge({"record", "a.cpp"});
        CHECK(refused.code == 1);
        CHECK_HAS(refused.out, "--update");
        CHECK(scratch.read("cases/p.json") == before);
        CHECK_HAS(scratch.judge({"record", "a.cpp", "--update"}).out, "overwritten  77   1");
        CHECK(scratch.report({"a.cpp"}).verdict() == "AC");
    }

    TEST_CASE("it refuses what the checker rejects, and gives a long answer a line for each row") {
        const Scratch scratch;
        fs::copy(source_dir / "cases", scratch.path / "cases", fs::copy_options::recursive);
        scratch.write("wrong.cpp", read_file(bundled("n-queens/wrong/first_board_only.cpp")));
        scratch.write("right.cpp", read_file(bundled("n-queens/bitmask.cpp")));
        const std::string before = scratch.read("cases/n-queens.json");
        CHECK(scratch.judge({"record", "wrong.cpp", "--update", "--input", "10"}).code == 1);
        CHECK(scratch.read("cases/n-queens.json") == before);
        CHECK(scratch.judge({"record", "right.cpp", "--input", "10"}).code == 0);
        CHECK(split(scratch.read("cases/n-queens.json"), '\n').size() ==
              split(before, '\n').size() + 724 + 2);
    }
}

} // namespace judge::testing
