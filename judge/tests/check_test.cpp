#include "list_problem.h"
#include "repository_fixtures.h"

namespace judge::testing {

TEST_SUITE("check") {
    TEST_CASE("every bundled solution gets the verdict that it declares") {
        const Finished outcome = Scratch().judge({"check", source_dir / "solutions"});
        CHECK_MESSAGE(outcome.code == 0, outcome.out, outcome.err);
        CHECK_HAS(outcome.out, "wrong/no_base_case.cpp");
    }

    TEST_CASE("a declared verdict binds check alone, and JUnit stays valid") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("solutions/p/wrong/a.cpp", cpp_solution("return 0;", "// judge: expect WA"));
        scratch.write("solutions/p/b.cpp", cpp_solution(R"("judge: expect RE"; return x;)"));
        scratch.write("solutions/p/__init__.py", "");
        CHECK(scratch.judge({"check"}).code == 0);
        CHECK(scratch.judge({"run", "solutions/p/wrong"}).code == 1);
        scratch.write("solutions/p/c\x1b&.cpp",
                      cpp_solution(R"(cout << "]]><b>\x1b\xff" << '\0'; return 0;)"));
        scratch.write("solutions/p/d.cpp", cpp_solution("return x;", "/* judge: expect TLE */"));
        for (const Words& command : {Words{"run", "solutions/p", "--format", "junit"},
                                     Words{"check", "--format", "junit"}}) {
            const Finished outcome = scratch.judge(command);
            CHECK(outcome.code == 1);
            scratch.write("report.xml", outcome.out);
            CHECK(trim(scratch.run({"xmllint", "--xpath", "count(//failure)", "report.xml"}).out) ==
                  (command[0] == "run" ? "1" : "2"));
        }
        CHECK_HAS(scratch.read("report.xml"), "Accepted, but it declares TLE");
        scratch.write("solutions/p/d.cpp", "\n// judge: expect WRONG");
        CHECK_HAS(scratch.judge({"check"}).err, "d.cpp:2: 'judge: expect WRONG' names no verdict");
    }

    TEST_CASE("--since fails a solution that became slower, and leaves the work tree alone") {
        const Scratch scratch;
        scratch.write_problem();
        scratch.write("solutions/p/steps.h", "const int steps = 1000;");
        scratch.write("solutions/p/a.cpp",
                      cpp_solution("for (volatile int i = 0; i < steps; i = i + 1) {} return x;",
                                   "#include \"steps.h\""));
        scratch.write("solutions/p/b.cpp", spinner(1'000'000));
        scratch.write("solutions/p/same.cpp", spinner(1));
        commit_everything(scratch);
        scratch.write("solutions/p/b.cpp", spinner(1000));
        scratch.write("solutions/p/same.cpp", spinner(1));
        CHECK_HAS(scratch.judge({"check", "--since", "HEAD"}).out, "faster than b.cpp@HEAD");

        // Every timed turn warms up for a millisecond, so 10 ms cannot hold the rounds for a
        // result. A gap this large gets them all the same.
        scratch.write("solutions/p/steps.h", "const int steps = 1000000;");
        const Finished hurried =
            scratch.judge({"check", "--since", "HEAD", "--budget", "0.01", "--format", "json"});
        CHECK(hurried.json().at("comparisons").at(0).at("b") == "solutions/p/a.cpp");
        CHECK(hurried.json().at("comparisons").at(0).at("outcome") == "slower");
        CHECK(hurried.code == 1);
        // The one that became faster is not worth more time.
        CHECK_HAS(
            scratch.judge({"check", "--since", "HEAD", "--budget", "0.01", "--format", "junit"})
                .out,
            "<skipped message=\"Inconclusive: ");

        const std::string index = file_stamp(scratch.path / ".git/index");
        const Finished outcome = scratch.judge({"check", "--since", "HEAD", "--format", "json"});
        CHECK(outcome.code == 1);
        CHECK(outcome.json().at("comparisons").size() == 2);
        CHECK(outcome.json().at("comparisons").at(0).at("outcome") == "slower");
        CHECK(file_stamp(scratch.path / ".git/index") == index);
        CHECK(scratch.run({"git", "status", "--porcelain"}).out ==
              " M solutions/p/b.cpp\n M solutions/p/steps.h\n");
        CHECK(scratch.judge({"check", "--since", "no-such-ref"}).code == 2);
    }

    TEST_CASE("--since fails a new version that hangs only on a large input") {
        const Scratch scratch;
        write_list_problem(scratch, R"("limits": {"time_ms": 20},)");
        scratch.write("solutions/p/a.py", python_on_list("return sum(nums)"));
        commit_everything(scratch);
        scratch.write("solutions/p/a.py",
                      python_on_list("while len(nums) > 500: pass\n        return sum(nums)"));
        const Finished checked = scratch.judge({"check", "--since", "HEAD", "--budget", "0.2"});
        CHECK(checked.code == 1);
        CHECK_HAS(checked.out, "Time limit exceeded on size=1000");
    }

    TEST_CASE("--since tells CI of a changed answer, and says when nothing has changed") {
        const Scratch scratch;
        write_list_problem(scratch);
        scratch.write("solutions/p/a.py", python_on_list("return sum(nums)"));
        commit_everything(scratch);
        const auto check = [&](const std::string& format) {
            return scratch.judge({"check", "--since", "HEAD", "--budget", "0.1", "--margin", "900",
                                  "--format", format});
        };
        CHECK_HAS(check("text").out, "No accepted solution has changed since HEAD");
        scratch.write("solutions/p/a.py", python_on_list("return sum(nums[:3])"));
        CHECK(check("json").result().at("declared") == "AC");
        CHECK_HAS(check("github").out,
                  "::warning file=solutions/p/a.py,line=1,title=Its answer has changed");
        CHECK_HAS(check("junit").out, "one of the two versions is wrong");
        CHECK(scratch.judge({"check", "--margin", "2"}).code == 2);
    }

    TEST_CASE("--since starts from the merge base, also from a hook in a linked work tree") {
        Scratch scratch;
        scratch.write_problem();
        for (const char* name : {"solutions/p/theirs.py", "solutions/p/ours.py"}) {
            scratch.write(name, "def f(x): return x\n");
        }
        commit_everything(scratch);
        REQUIRE(scratch.run({"git", "branch", "trunk"}).code == 0);
        REQUIRE(scratch.run({"git", "worktree", "add", "-q", "-b", "ours", ".linked"}).code == 0);
        REQUIRE(scratch.run({"git", "checkout", "-q", "trunk"}).code == 0);
        scratch.write(".gitignore", ".linked\n");
        scratch.write("solutions/p/theirs.py", "def f(x): return +x\n");
        commit_everything(scratch);
        scratch.write(".linked/solutions/p/ours.py", "def f(x): return 0 + x\n");
        scratch.env.push_back("GIT_DIR=" + (scratch.path / ".git/worktrees/-linked").string());
        const auto comparisons = scratch
                                     .judge({"check", ".linked/solutions", "--since", "trunk",
                                             "--budget", "0.1", "--format", "json"})
                                     .json()
                                     .at("comparisons");
        REQUIRE(comparisons.size() == 1);
        CHECK(comparisons[0].at("b") == ".linked/solutions/p/ours.py");
    }
}

} // namespace judge::testing
