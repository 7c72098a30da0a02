"""What is in the folder: after a kill, after a change to a problem, and for `judge grade`."""

import contextlib
import csv
import os
import resource
import sqlite3
import unittest
from pathlib import Path

from harness import (ENDLESS, RIGHT, ROOT, WRONG, WRONG_IF_LARGE, ServeTest, days_from_now, problem,
                     python, wait_for)


def descendants(pid):
    found = []
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(OSError):
            for child in children.read_text().split():
                found += [child, *descendants(child)]
    return found


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1][0] != "Z"
    except OSError:
        return False


class StorageTest(ServeTest):
    def change_database(self, script):
        with contextlib.closing(sqlite3.connect(self.folder / "class/class.sqlite")) as database:
            database.executescript(script)

    def grades(self, *options, out="class/graded"):
        self.printed = self.judge("grade", "class", "--budget", "0.1", *options)
        with open(self.folder / out / "grades.csv", encoding="utf-8-sig") as file:
            return {row["student"]: (row["score"], row["late"], row["file"])
                    for row in csv.DictReader(file)}


class Restarting(StorageTest):
    def test_a_kill_loses_nothing_that_was_acknowledged(self):
        server = self.serve("--jobs", "1")
        students = [server.join(f"student {number}") for number in range(4)]
        sent = []
        for round_number in range(3):
            for student in students:
                code = f"{RIGHT}# {round_number} {len(sent)}\n"
                sent.append((student, student.submit(code), code))
            server = self.restart(server, "--jobs", "1")
        for student, attempt, code in sent:
            details = student.judged(attempt)
            self.assertEqual((details["code"], details["result"]["verdict"]), (code, "AC"))

    def test_an_endless_loop_gives_way_and_a_kill_leaves_no_process(self):
        server = self.serve("--time-limit", "3000")
        student = server.join("one")
        student.solve(RIGHT)
        student.submit(ENDLESS)
        left = wait_for(lambda: (all := descendants(server.process.pid))[2:] and all, "the case")
        wait_for(lambda: os.getpriority(os.PRIO_PROCESS, int(descendants(server.process.pid)[-1])),
                 "a lower priority")
        server.stop()
        wait_for(lambda: not any(map(is_alive, left)), "their end", seconds=20)

    def test_a_full_disk_refuses_work_and_loses_none(self):
        server = self.serve()
        student = server.join("one")
        student.solve(RIGHT)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        self.assert_refused(student.try_submit(WRONG), 500, "stored nothing")
        self.assertIn("class.sqlite", server.warnings())
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        self.assertEqual(student.solve(WRONG)["number"], 2)

    def test_a_changed_problem_is_judged_again(self):
        server = self.serve()
        student = server.join("one")
        changed = student.solve(RIGHT)["id"]
        student.solve(python("return 3 * x", "triple"), "triple")
        self.write("double.json", problem("double", 4))
        self.assertNotIn("has been edited", server.warnings())
        self.assertEqual(student.solve(RIGHT)["result"]["verdict"], "WA")
        self.assertIn("double has been edited", server.warnings())
        server = self.restart(server)
        self.assertIn("judging 1 submission again", server.warnings())
        self.assertEqual(student.judged(changed)["result"]["verdict"], "WA")

    def test_a_failure_of_the_judge_costs_no_attempt_and_tells_only_the_teacher(self):
        server = self.serve("--attempts", "1")
        student, teacher = server.join("one"), server.teacher()
        sound = (self.folder / "double.json").read_text()
        self.write("double.json", sound.replace("777001", '"777001"'))
        failed = student.solve(RIGHT)
        self.assertEqual(failed["result"]["verdict"], "JE")
        self.assertNotIn(b"double.json", student.seen)
        self.assertRegex(server.warnings(), "failed on double-1.py by one: .*double.json")
        [mistake] = teacher.get("/api/teacher/class")["problems"][0]["mistakes"]
        self.assertEqual(mistake["headline"], "Judge error")
        self.write("double.json", sound)
        student.submit(WRONG)
        teacher.post(f"/api/teacher/attempts/{failed['id']}/again")
        self.assertEqual(student.judged(failed["id"])["result"]["verdict"], "AC")

    def test_an_attempt_that_breaks_the_checker_tells_nothing_of_its_cases(self):
        self.write("checker.py", "class Checker:\n    def check(self, x, actual):\n"
                                 "        return '' if 2 * x / actual == 1 else 'no'\n")
        self.write("double.json", problem("double", 2, checker="checker.py", compare="checker"))
        student = self.serve().join("one")
        details = student.solve(python("return 0 if x == 5 else 2 * x"))
        self.assertEqual((details["result"]["verdict"], details["report"]["cases"]), ("JE", []))
        self.assertNotRegex(student.seen, b"five|hidden")

    def test_a_database_that_is_not_for_this_judge_is_left_alone(self):
        self.serve().stop()
        self.change_database("PRAGMA user_version = 2")
        serve = ("serve", "homework.json", "--out", "class", "--port", "0")
        for command in (serve, ("grade", "class")):
            self.assertIn("written by a newer judge", self.judge(*command, code=2))
        self.write("class/class.sqlite", "no database " * 100)
        self.assertIn("class.sqlite: file is not a database", self.judge(*serve, code=2))

    def test_a_class_of_schema_1_still_opens(self):
        (self.folder / "class").mkdir()
        self.change_database((ROOT / "judge/tests/fixtures/served-schema-1.sql").read_text())
        self.assertEqual(self.grades(), {"one": ("40", "", "double-2.py")})
        teacher = self.serve().teacher()
        self.assertEqual(teacher.get("/api/teacher/attempts/2")["code"], RIGHT)


class Grading(StorageTest):
    def test_the_best_submission_counts_once_lateness_is_deducted(self):
        self.write_homework(due=days_from_now(-1.5), late={"percent_per_day": 10})
        server = self.serve()
        self.assertIn("every submission from now on is late", server.warnings())
        work = {"worse later": (RIGHT, WRONG), "again late": (RIGHT, RIGHT),
                "better late": (WRONG_IF_LARGE, RIGHT), "extended": (WRONG_IF_LARGE, RIGHT),
                "chosen": (WRONG_IF_LARGE, RIGHT), "nothing": (), "removed": (RIGHT,)}
        for name, codes in work.items():
            student = server.join(name)
            results = [student.solve(code)["result"] for code in codes]
        self.assertEqual((results[0]["points"], results[0]["points_on_time"]), (32, 40))
        server.teacher().post("/api/teacher/students/7", is_removed=True)
        self.change_database("UPDATE attempts SET unix_time = unix_time - 2 * 86400 "
                             "WHERE number = 1")
        self.write("mine.csv", "student,problem,extension_days,file\n"
                               "extended,,2,\nchosen,double,,double-1.py\n")
        self.assertEqual(self.grades("--adjustments", "mine.csv"), {  # while it is still serving
            "worse later": ("40", "", "double-1.py"), "again late": ("40", "", "double-1.py"),
            "better late": ("32", "late", "double-2.py"), "extended": ("40", "", "double-2.py"),
            "chosen": ("20", "", "double-1.py"), "nothing": ("0", "", "")})
        self.assertIn("Judged 5 submissions", self.printed)

    def test_what_the_server_found_only_says_what_to_try_first(self):
        server = self.serve(what="double.json")
        work = {"unjudged": (WRONG_IF_LARGE, RIGHT), "outdated": (RIGHT, WRONG_IF_LARGE),
                "timed out": (WRONG_IF_LARGE, RIGHT), "lucky": (RIGHT, WRONG)}
        for name, codes in work.items():
            student = server.join(name)
            for code in codes:
                student.solve(code)
        server.stop()
        self.change_database("""
            DELETE FROM results WHERE attempt = 2;
            UPDATE results SET points = 0, rules_key = 'earlier' WHERE attempt = 3;
            UPDATE results SET points = 0, verdict = 'TLE', timed_out = 1 WHERE attempt = 6;
            UPDATE results SET points = 4, verdict = 'AC' WHERE attempt = 8;""")
        expected = {"unjudged": ("4", "", "double-2.py"), "outdated": ("4", "", "double-1.py"),
                    "timed out": ("4", "", "double-2.py"), "lucky": ("4", "", "double-1.py")}
        self.assertEqual(self.grades("--out", "marks", out="marks"), expected)
        self.assertIn("lucky: double-2.py earned 4 on the server, but 0", self.printed)
        self.assertEqual(self.grades("--out", "marks", out="marks"), expected)
        self.assertIn("Judged 0 submissions", self.printed)

    def test_it_keeps_to_the_compiler_of_the_class(self):
        server = self.serve("--compiler", "g++", what="triple.json")
        server.join("one").solve("#ifdef __clang__\n#error for g++\n#endif\n"
                                 "struct Solution { int triple(int x) { return 3 * x; } };",
                                 "triple", "cpp")
        self.assertEqual(self.grades()["one"][0], "4")

    def test_it_keeps_to_the_limits_of_the_class_and_fills_in_a_gradebook(self):
        self.write("export.csv", 'Student,ID,Double (9)\nPoints Possible,,4\n'
                                 '"Two, Zoë",12,\n"Two, Zoë",13,\n')
        server = self.serve("--roster", "export.csv", "--time-limit", "20", what="double.json")
        teacher = server.teacher()
        slow = "import time\n" + python("time.sleep(0.6 * (x == 5)); return 2 * x")
        for number, code in ((1, slow), (2, RIGHT)):
            teacher.post("/api/leave")
            teacher.enter(teacher.get(f"/api/teacher/students/{number}")["link"]).solve(code)
        self.grades("--gradebook", "export.csv")
        self.assertEqual((self.folder / "class/graded/gradebook.csv").read_text().splitlines()[2:],
                         ['"Two, Zoë",12,3', '"Two, Zoë",13,4'])
        (self.folder / "double.json").rename(self.folder / "moved.json")
        self.assertIn("Name its new place with -p", self.judge("grade", "class", code=2))


if __name__ == "__main__":
    unittest.main()
