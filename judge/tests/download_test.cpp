// Downloads and gradebooks as each LMS writes them.

#include "base/encoding.h"
#include "grading_harness.h"
#include "report/csv.h"

namespace judge::testing {
namespace {

/// A class whose right answers get 2.5 points, and whose others get 0.5.
struct Download : Scratch {
    explicit Download(const Files& files) {
        write_problem(two_cases);
        for (const auto& [name, content] : files) {
            write("class/" + name, content);
        }
    }

    /// What was printed, on one line.
    std::string grade_with(const std::string& gradebook, Words more = {}) const {
        if (!gradebook.empty()) {
            write("book.csv", gradebook);
            more.insert(more.end(), {"--gradebook", "book.csv"});
        }
        const Finished outcome = grade(*this, "class", more);
        return replace_all(outcome.out + outcome.err, "\n", " ");
    }

    /// One column of the filled gradebook, below its heading.
    std::string marks(size_t column) const {
        Words cells;
        for (const CsvRow& row : parse_csv(replace_all(read("out/gradebook.csv"), "\r", ""), ',')) {
            cells.push_back(row.at(column));
        }
        return join({cells.begin() + 1, cells.end()}, "|");
    }
};

const std::string canvas_book = "Student,ID,Section,P (7)\nPoints Possible,,,10\n"
                                "\"One, Stu\",101,A,\n\"Two, Stu\",102,A,\n\"Three, Stu\",103,A,\n";

const Files two_moodle_groups = {{"Red_2_assignsubmission_file/a.py", right_answer},
                                 {"Blue team_3_assignsubmission_file/a.py", always_one}};

} // namespace

TEST_SUITE("download") {
    TEST_CASE("numbers in plain names merge nobody") {
        for (const Words& names :
             {Words{"lab_3_2001_one", "lab_3_2002_two"},
              Words{"hw_2026_1_a", "hw_2026_2_b", "hw_2026_3_c"},
              Words{"hw_2026_01_a", "hw_2026_02_b"}, Words{"lab_2_1_add", "lab_2_2_add"},
              Words{"cs_101_20261_add", "cs_101_20262_add", "cs_101_20263_add"},
              Words{"one_2026_12_lab", "two_2026_12_lab"},
              Words{"cs_1_71_a", "cs_2_72_b", "cs_3_73_c"}}) {
            const Download download({});
            Words rows;
            for (const std::string& name : names) {
                download.write("class/" + name + ".py", right_answer);
                rows.push_back(name);
            }
            CHECK_HAS(download.grade_with(""), "as a plain file or folder for each student. The "
                                               "names look like Canvas's, but");
            CHECK(grades(download, 1) == join(rows, "\n"));
        }
        const Download insisted({{"lab_3_1_a.py", right_answer}, {"lab_3_2_b.py", always_one}});
        CHECK_HAS(insisted.grade_with("", {"--layout", "canvas"}),
                  "as a Canvas download. 1 student");
    }

    TEST_CASE("Canvas's groups, with numbers in their names and in their files'") {
        const Download download(
            {{"monday_1_101_9001_1_sum.py", right_answer}, {"friday_1_103_9002_a.py", always_one}});
        download.grade_with("");
        CHECK(grades(download, 5) == "friday_1|0.5|2.5|WA|103\nmonday_1|2.5|2.5|AC|101");
        const std::string said = download.grade_with(canvas_book);
        CHECK(download.marks(3) == "10|10||2");
        CHECK_HAS(said, "friday_1 → Three, Stu; monday_1 → One, Stu");
        CHECK_HAS(said, "perhaps members of those groups, 1: Two, Stu");
    }

    TEST_CASE("a Canvas quiz, and a helper from the ninth upload on") {
        const Download download(
            {{"one_stu101_question_555_9001_notes.txt", ""},
             {"one_stu101_question_556_9002_a.py",
              "from same import f as g\ndef f(x): return g(x)"},
             {"one_stu101_question_557_9000_same-0f3c2a10-7b1d-4e55-9a01-5d2e8c7b6a44.py",
              "f = abs"},
             {"two_stu2102_question_556_9003_a.py", always_one}});
        CHECK_HAS(download.grade_with(canvas_book), "as a Canvas quiz's uploads. 2 students");
        CHECK(download.marks(3) == "10|10|2|");
    }

    TEST_CASE("no mark is replaced unlisted, and none by what was not judged") {
        const Download download({{"onestu_101_1_a.py", always_one},
                                 {"twostu_102_2_a.pdf", ""},
                                 {"threestu_103_3_a.py", right_answer},
                                 {"fourstu_104_4_a.py", "def f(x): return -1"},
                                 {"Stu Three.pdf", ""}});
        download.write("cases/check.py", "class Checker:\n    def check(self, x, actual):\n"
                                         "        return '' if actual > 0 else 1 // 0\n");
        download.write_problem(two_cases, R"("checker": "check.py",)");
        const std::string said = download.grade_with(
            "Student,ID,P (7)\nPoints Possible,,10\n\"One, Stu\",101,EX\n\"Two, Stu\",102,8.50\n"
            "\"Three, Stu\",103,4.00\n\"Four, Stu\",104,6\n");
        CHECK(download.marks(2) == "10|EX|8.50|10|6");
        CHECK_HAS(said, "Replaced 1 mark that the gradebook had:   Three, Stu: 4.00 → 10 ");
        CHECK_HAS(said, "One, Stu: EX, and not 2");
        CHECK_HAS(said, "Two, Stu: 8.50, and not 0, since there was no source");
        CHECK_HAS(said, "Stu Three (threestu matches the same row)");
    }

    TEST_CASE("names match in any order, case and form, but never by a guess") {
        const Download download({{"Stu One/a.py", right_answer},
                                 {"émile zola.py", right_answer},
                                 {"Zoe\u0301 Te\u0308st.py", always_one},
                                 {"jurgen_probe.py", always_one},
                                 {"Wei Li.py", right_answer},
                                 {"A.py", right_answer}});
        const std::string said = download.grade_with(
            "LastName,FirstName,ID,Section,P (7)\nOne,Stu,1,A,\nZola,Émile,2,B,\nTëst,Zoé,3,B,\n"
            "Probe,Jürgen,4,B,\nLi,Wei,5,B,\nWei,Li,6,B,\n");
        CHECK(download.marks(4) == "2.5|2.5|0.5|0.5||");
        CHECK_HAS(said, "Wei Li (2 rows have that name)");
        CHECK_HAS(said, "not in the gradebook, 1: A ");
    }

    TEST_CASE("the names in a zip from Windows") {
        const Download download({});
        download.write("class.zip", replace_all(write_zip(download, "class.zip",
                                                          {{"J#rgen/a.py", right_answer},
                                                           {"b/a.py", always_one}}),
                                                "J#rgen", encode_text("Jürgen", {"CP437"})));
        grade(download, "class.zip");
        CHECK(grades(download, 2) == "b|0.5\nJürgen|2.5");
    }

    TEST_CASE("each member of a Moodle group gets its score, under any heading") {
        for (const std::string heading : {"Identifier,Full name,Status,Group,Grade,Maximum Grade",
                                          "ID,Name,Stand,Gruppe,B,Best"}) {
            const Download download(two_moodle_groups);
            download.grade_with(heading + "\nP 1,Stu One,ok,Blue_team,,100\n"
                                          "P 2,Stu Two,ok,Blue_team,,100\n"
                                          "P 3,Stu Three,Submitted - 2 days 3 hours late,Red,,100\n"
                                          "P 4,Stu Four,ok,Green,,100\n");
            CHECK(download.marks(4) == "20|20|100|");
            CHECK(grades(download, 6) == "Blue team|0.5|2.5|WA|3|\nRed|2.5|2.5|AC|2|late");
        }
    }

    TEST_CASE("Moodle groups that differ only in symbols are kept apart") {
        const Download download({{"Team 1-12_7_assignsubmission_file/a.py", right_answer},
                                 {"🚀_3_assignsubmission_file/a.py", always_one},
                                 {"Whos next_8_assignsubmission_file/a.py", right_answer},
                                 {"AB_9_assignsubmission_file/a.py", right_answer}});
        const std::string said = download.grade_with(
            "Identifier,Full name,Group,Grade,Maximum Grade\nP 1,Stu One,Team 1-12,,10\n"
            "P 2,Stu Two,Team 11-2,,10\nP 3,Stu Three,🐢,,10\nP 4,Stu Four,🚀,,10\n"
            "P 5,Stu Five,Who's next,,10\nP 6,Stu Six,A/B,,10\nP 7,Stu Seven,A:B,,10\n");
        CHECK(download.marks(3) == "10|||2|10||");
        CHECK_HAS(said, "AB (it could be A/B or A:B)");
    }

    TEST_CASE("ids that were saved as decimals still match") {
        const Download download({{"onestu_101_9001_a.py", right_answer}});
        download.grade_with("Student,ID,P (7)\nPoints Possible,,10.0\n\"One, Stu\",101.0,\n");
        CHECK(download.marks(2) == "10.0|10");
    }

    TEST_CASE("a Moodle worksheet that cannot take the grades is refused before any judging") {
        const Download download(two_moodle_groups);
        CHECK_HAS(download.grade_with("Identifier,Full name,Grade,Maximum Grade\n"
                                      "Participant 2,Stu Two,,10\nParticipant 3,Stu Three,,10\n"),
                  "book.csv: the ids in the download belong to other names");
        CHECK_HAS(download.grade_with("Identifier,Full name,Grade,Maximum Grade\n"
                                      "Participant 8,Stu Eight,,10\n"),
                  "book.csv: nobody in the download has a row");
        for (const std::string heading : {"Identifier,Group,Grade,Scale", "ID,Gruppe,B,Skala"}) {
            CHECK_HAS(
                download.grade_with(heading + "\nP 1,Red,,\"No\nYes\"\nP 2,Red,,\"No\nYes\"\n"),
                "graded on a scale (No, Yes)");
        }
        CHECK(!fs::exists(download.path / "out"));
    }

    TEST_CASE("Blackboard and Brightspace: a row for each student, from the latest attempt") {
        const Download blackboard({{"Lab_3_stu_a_attempt_2026-03-01-10-00-00.txt", ""},
                                   {"Lab_3_stu_a_attempt_2026-03-01-10-00-00_z.py", always_one},
                                   {"Lab_3_stu_a_attempt_2026-03-02-09-00-00.txt", ""},
                                   {"Lab_3_stu_a_attempt_2026-03-02-09-00-00_zz.py", right_answer},
                                   {"Lab_3_b_attempt_2026-03-01-10-00-00_a.py", right_answer},
                                   {"Lab_3_b_attempt_2026-03-01-11-00-00.txt", ""}});
        CHECK_HAS(blackboard.grade_with(""), "b: The latest attempt holds no solution");
        CHECK(grades(blackboard, 2) == "b|0\nstu_a|2.5");

        const Download brightspace(
            {{"11-5 - Stu One - Feb 28, 2026 1159 PM/a.py", always_one},
             {"11-5 - Stu One - Mar 1, 2026 1205 AM/a.py", always_one},
             {"11-5 - Stu One - Mar 1, 2026 900 AM/b.py", right_answer},
             {"12-5 - Stu - Two - Mar 1, 2026 1130 a. m. - a.py", right_answer},
             {"12-5 - Stu - Two - Mar 1, 2026 100 p. m. - a.py", always_one},
             {"index.html", ""}});
        CHECK_LACKS(brightspace.grade_with(canvas_book), "Please look");
        CHECK(grades(brightspace, 2) == "Stu - Two|0.5\nStu One|2.5");
        CHECK(brightspace.marks(3) == "10|10|2|");
    }

    TEST_CASE("source is found however it is wrapped, and each guess is flagged") {
        const Download download(
            {{"as_text.py.txt", right_answer},
             {"bare/answer.txt", right_answer},
             {"classes.py", "class First:\n def f(self, x): return 1\n"
                            "class Final:\n def f(self, x): return x\n"},
             {"header/a.h", cpp_solution("return x;")},
             {"header/main.cpp", "#include \"a.h\"\nint main() {}"},
             {"near/a.py", "def g(x): return x"},
             {"near/zz.py", "def F(x): return x"},
             {"notebook.ipynb",
              R"({"cells": [{"cell_type": "code", "source": "class Solution:\n def f(self, x): pass"},
                  {"cell_type": "code", "source": ["class Solution:\n", " def f(self, x): return x"]}]})"},
             {"twice.py", right_answer + right_answer}});
        download.write("src/a.py", right_answer);
        REQUIRE(download.run({"tar", "czf", "class/packed.tar.gz", "src"}).code == 0);
        const std::string said = download.grade_with("");
        CHECK(grades(download, 2) == "as_text|2.5\nbare|2.5\nclasses|0.5\nheader|2.5\nnear|0\n"
                                     "notebook|2.5\npacked|2.5\ntwice|0");
        CHECK_HAS(said, "bare: Judged answer.txt as Python.");
        CHECK_HAS(said, "classes: 2 classes have f; judged First.");
        CHECK_HAS(said, "near: zz.py has F, where the problem needs f.");
        CHECK_HAS(said, "twice: class Solution is defined twice");
    }

    TEST_CASE(
        "a source file comes before a text, and an earlier upload is never judged unflagged") {
        const Download plain({{"a/old.txt", always_one}, {"a/the_final.py", right_answer}});
        CHECK_HAS(plain.grade_with(""), "Judged the_final.py, and not old.txt.");
        const Download canvas({{"onestu_101_9001_a.py", right_answer},
                               {"onestu_101_9002_a-1.py", "def g(x): return x"}});
        CHECK_HAS(canvas.grade_with(""), "Judged a.py, since the later a-1.py lacks the method.");
    }

    TEST_CASE("a zero for want of a library or a file is flagged") {
        const Download download(
            {{"imports.py", "import absent\ndef f(x): return absent.same(x)"},
             {"includes.cpp", "#include \"absent.h\"\n" + cpp_solution("return same(x);")},
             {"links.cpp", cpp_solution("return same(x);", "int same(int);\n")},
             {"Uses.java", "import a.B;\nclass Solution { int f(int x) { return B.same(x); } }"},
             {"misspells.py", "def f(x): return y"},
             {"packed/a.py", always_one},
             {"packed/work.rar", ""},
             {"spare/a.cpp", cpp_solution("return 1;")},
             {"spare/final.hpp", cpp_solution("return x;")}});
        const std::string said = download.grade_with("");
        for (const std::string name : {"imports", "includes", "links", "Uses"}) {
            CHECK_HAS(said, name + ": It may need a file");
        }
        CHECK_LACKS(said, "misspells:");
        CHECK_HAS(said, "packed: Did not open work.rar.");
        CHECK_HAS(said, "spare: Judged a.cpp, and not final.hpp.");
    }

    TEST_CASE("an id and a name that point to different rows fill neither") {
        const Download download(
            {{"onestu_102_9001_a.py", right_answer}, {"threestu_103_9002_a.py", right_answer}});
        CHECK_HAS(download.grade_with(replace_all(canvas_book, ",10\n", ",\"1,000.00\"\n")),
                  "onestu (its id is that of Two, Stu, and its name another row's)");
        CHECK(download.marks(3) == "1,000.00|||1000");
    }

    TEST_CASE("an out folder is not given up without a word") {
        const Download download({{"a.py", always_one}, {"b.py", always_one}});
        download.grade_with("");
        download.write("extra/c.py", always_one);
        const Finished refused = grade(download, "extra");
        CHECK(refused.code == 2);
        CHECK_HAS(refused.err, "feedback of 2 students who are not in this download");
        CHECK(list_folder(download.path / "out/feedback").size() == 2);

        download.write("out/.judge/written", "");
        CHECK_HAS(download.grade_with(""),
                  "is empty or missing. So it cannot tell whether you have "
                  "edited the 8 files");
        for (const fs::path& file : list_folder(download.path / "out")) {
            fs::remove_all(file);
        }
        CHECK_HAS(download.grade_with(""), "Judged 0 submissions");
        CHECK_HAS(grade(download, "extra", {"--replace"}).out, "were removed, 2: a; b");
    }
}

} // namespace judge::testing
