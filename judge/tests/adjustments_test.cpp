#include "homework_harness.h"

namespace judge::testing {
namespace {

const Files small_class = {{"onestu_101_9001_a.py", solves("f")},
                           {"onestu_101_9002_b.py", half_solves("g")},
                           {"twostu_102_9003_final.py", solves("f")},
                           {"twostu_102_9004_old.py", half_solves("f")}};
const Words with_gradebook{"--gradebook", "book.csv"};
const std::string logins_book =
    "Student,ID,SIS Login ID,hw (2)\nPoints Possible,,,10\n\"One, Stu\",101,so1,\n"
    "\"Two, Stu\",102,st2,\n\"Away, Stu\",103,sa3,\n\"Away, Stu\",104,sa4,\n";

} // namespace

TEST_SUITE("adjustments") {
    TEST_CASE("the teacher's decisions survive every regrade, which says who changed") {
        const Homework homework(small_class);
        homework.write("book.csv", logins_book);
        homework.grade(with_gradebook);
        CHECK(homework.scores() == "onestu 70=60+10, twostu 15=15+0");

        const Finished outcome =
            homework.adjust("student,problem,score,excused,extension_days,file,comment,note\n"
                            "so1,second,32.5,,,,\"Nearly, <i>right\",secret\n"
                            "Stu Two,first,,,,final.py,,\n102,second,,yes,,,,\n"
                            "sa3,,,yes,,,,\nsa4,,,,2,,,\n",
                            with_gradebook);
        const std::string adjusted = "onestu 92.5=60+32.5, twostu 100=60+EX, Away, Stu EX=EX+EX";
        CHECK(outcome.code == 0);
        CHECK(homework.scores() == adjusted);
        CHECK_HAS(outcome.out,
                  "3 scores changed:   onestu: 70 → 92.5   twostu: 15 → 100   Away, Stu: new → EX");
        CHECK_HAS(outcome.out, "Judged 1 submission ");
        CHECK_HAS(homework.read("out/gradebook.csv"),
                  "so1,9.25\r\n\"Two, Stu\",102,st2,10\r\n\"Away, Stu\",103,sa3,EX\r\n"
                  "\"Away, Stu\",104,sa4,\r\n");
        const std::string feedback = homework.read("out/feedback/onestu-101.html");
        CHECK_HAS(feedback, "From your teacher: Nearly, &lt;i&gt;right");
        CHECK_HAS(feedback, "Your teacher set the score.");
        CHECK_LACKS(feedback, "secret");
        CHECK_HAS(homework.read("out/feedback/twostu-102.html"), "what is excused costs nothing");

        CHECK_HAS(homework.grade(with_gradebook).out, "No score has changed");
        CHECK(homework.scores() == adjusted);
        fs::remove(homework.path / "mine.csv");
        CHECK_HAS(homework.grade(with_gradebook).out, "mine.csv, which is gone");

        homework.adjust("student,score,unranked\nonestu,50,yes\n");
        CHECK(homework.scores() == "onestu 50=60+10, twostu 15=15+0");
        CHECK_LACKS(homework.read("out/leaderboard.html"), "onestu");
    }

    TEST_CASE("a file as a spreadsheet saves it means the same") {
        const Homework homework(small_class);
        for (const char* csv :
             {"\xEF\xBB\xBFsep=;\r\nMy class;;\r\n Student "
              ";Problem;SCORE\r\n;;\r\nonestu;Second;32,5\r\n",
              "\"student\"\t\"score\"\t\"problem\"\n\"101\"\t\"32.50\"\t\"second.json\"",
              ",student,problem,score,Extension days\n0,onestu,second,32.5,\n"}) {
            CHECK(homework.adjust(csv).code == 0);
            CHECK_HAS(homework.scores(), "onestu 92.5=");
        }
    }

    TEST_CASE("a mistake names its line, and nothing is judged") {
        const Homework homework(small_class);
        homework.write("book.csv", logins_book);
        const Files mistakes = {
            {"onestew,,1",
             "nobody in the download or the gradebook is called 'onestew'. Did you mean 'onestu'?"},
            {"Stu Away,,1", "'Stu Away' could be any of: Away, Stu (id 103); Away, Stu (id 104)"},
            {",first,1", "this row names no student"},
            {"so1,frist,1", "there is no problem 'frist'. Did you mean 'first'?"},
            {"so1,first,61", "score: wanted a number from 0 to 60, got '61'"},
            {"so1,first,nan", "score: wanted a number"},
            {"so1,first,,maybe", "excused: wanted yes or no"},
            {"so1,first,1,yes", "the student is both excused and given a score"},
            {"twostu,first,2", "line 2 already gives score for twostu"},
            {"so1,first,,,c.py", "onestu sent no file called 'c.py', only: a.py, b.py"},
            {"so1,,,,a.py", "file: name the problem"},
            {"so1,,,,,Good, but late", "'but late' is in a column without a heading"}};
        for (const auto& [row, cause] : mistakes) {
            const Finished outcome = homework.adjust(
                "student,problem,score,excused,file,comment\nst2,first,1,,,\"Two\nlines\"\n" + row,
                with_gradebook);
            CHECK(outcome.code == 2);
            CHECK_HAS(outcome.out, "mine.csv:4: " + cause);
        }
        CHECK_HAS(homework.adjust("student,scroe\n").out,
                  "mine.csv:1: unknown column 'scroe'. Did you mean 'score'?");
        CHECK_HAS(homework.adjust("").out, "mine.csv:1: there is no column 'student'");
        CHECK_HAS(homework.adjust("student\n\"open").out,
                  "mine.csv: line 2: this quote is never closed");
        CHECK(!fs::exists(homework.path / "out"));
    }

    TEST_CASE("one member cannot be adjusted in the name of a whole group") {
        const Homework homework({{"Red_7_assignsubmission_file/a.py", solves("f")}});
        homework.write("book.csv", "Identifier,Full name,Group,Grade,Maximum Grade\nP 1,Stu "
                                   "One,Red,,100\nP 2,Stu Two,Red,,100\n");
        CHECK_HAS(homework.adjust("student,excused\nStu One,yes\n", with_gradebook).out,
                  "handed in with the group Red");
        homework.adjust("student,score\nRed,77\n", with_gradebook);
        CHECK_HAS(homework.read("out/gradebook.csv"), "Stu One,Red,77,100\r\nP 2,Stu Two,Red,77,");
    }
}

} // namespace judge::testing
