"""What students and the teacher do, through the server's routes."""

import csv
import signal
import unittest

from harness import (ENDLESS, RIGHT, ROOT, SECRETS, WRONG, WRONG_IF_LARGE, Client, ServeTest,
                     problem, python, wait_for)


class Students(ServeTest):
    def test_each_language_is_judged_from_its_starter_on(self):
        student = self.serve().join("one")
        bodies = {"cpp": "class Solution { public: int triple(int x) { return 3 * x; } };",
                  "java": "class Solution { public int triple(int x) { return 3 * x; } }",
                  "python": python("return 3 * x", "triple")}
        offered = student.get("/api/exercise")["problems"][1]["languages"]
        self.assertEqual({language["id"] for language in offered}, set(bodies))
        for language in offered:
            self.assertIn("triple(", language["starter"])
            result = student.solve(bodies[language["id"]], "triple", language["id"])["result"]
            self.assertEqual((result["verdict"], result["points"]), ("AC", 60))

    def test_run_takes_the_visible_cases_or_an_input_and_stores_nothing(self):
        student = self.serve().join("one")
        report = student.run(WRONG_IF_LARGE)
        self.assertEqual([(row["name"], row["verdict"]) for row in report["cases"]],
                         [("one", "AC"), ("five", "AC")])
        self.assertIn("saw 5", report["cases"][1]["details"])
        # The reference gives the answer, where the input is allowed and it has one.
        self.assertIn("4000", student.run(WRONG_IF_LARGE, input="x = 2000")["cases"][0]["details"])
        self.assertEqual(student.run(RIGHT, input="13")["verdict"], "UNCHECKED")
        outside = student.run(RIGHT, input="-4")
        self.assertEqual(outside["verdict"], "UNCHECKED")
        self.assertIn("outside the constraint", outside["notes"][0])
        unreadable = student.run(RIGHT, input="[1, 2]")
        self.assertEqual(unreadable["headline"], "That input cannot be read")
        self.assertNotIn("--input", unreadable["message"])
        self.assertIn("may have 20", student.run(RIGHT, input="x=1..500")["message"])
        self.assertEqual(student.get("/api/state")["attempts"], [])
        for secret in SECRETS:
            self.assertNotIn(secret.encode(), student.seen)

    def test_a_failure_is_explained_as_in_the_terminal(self):
        wrong = ROOT / "solutions/n-queens/wrong/board_not_copied.py"
        student = self.serve(what="n-queens").join("one")
        rows = student.run(wrong.read_text(), "n-queens", input="4")["cases"]
        printed = self.judge("run", wrong, "--input", "4", code=1)
        self.assertIn(". Q . .", rows[0]["details"])
        for line in rows[0]["details"].splitlines():
            self.assertIn(line.strip(), printed)
        broken = student.solve("class Solution {\npublic: oops\n};", "n-queens", "cpp")["report"]
        self.assertEqual((broken["verdict"], broken["notes"]), ("CE", []))
        self.assertIn("If it is Python", student.run(RIGHT, "n-queens", "cpp")["notes"][0])

    def test_a_hidden_case_shows_its_verdict_and_hint_and_only_the_teacher_more(self):
        server = self.serve()
        student = server.join("one")
        student.get("/api/exercise")
        for body in ("raise ValueError(x)", "print(x); return [x]", "print(x); return x"):
            details = student.solve(python(f"if x < 1000: return 2 * x\n        {body}"))
            self.assertEqual(details["result"]["points"], 20)
            self.assertIn("Try large numbers.", details["report"]["cases"][2]["details"])
            self.assertEqual(details["report"]["line"], 0)
        accepted = student.solve(python("print(x); return 2 * x"))["id"]
        student.post(f"/api/attempts/{accepted}/profile")
        page = wait_for(lambda: student.get(f"/api/attempts/{accepted}/profile")["page"], "it")
        self.assertIn(b"return 2 * x", student.request("GET", page).body)
        student.get("/api/state")
        student.get("/api/leaderboard")
        for secret in SECRETS:
            self.assertNotIn(secret.encode(), student.seen)
        teacher = server.teacher()
        teacher.get(f"/api/teacher/attempts/{details['id']}")
        for secret in SECRETS[:3]:
            self.assertIn(secret.encode(), teacher.seen)

    def test_a_forbidden_name_earns_nothing_and_no_rank(self):
        student = self.serve().join("one")
        code = python("return sum([x, x])")
        self.assertIn("'sum', which is forbidden", student.run(code)["message"])
        details = student.solve(code)
        self.assertEqual((details["result"]["points"], details["report"]["line"]), (0, 3))
        self.assertEqual(student.get("/api/state")["ranks"], [])

    def test_an_upload_reads_the_same_however_it_was_saved(self):
        student = self.serve().join("one")
        text = "# Zoë's\n" + RIGHT
        for saved in (text.encode("utf-8-sig"), text.encode("utf-16"), text.encode("cp1252"),
                      text.replace("\n", "\r\n").encode()):
            self.assertEqual(student.expect_ok("POST", "/api/upload?name=My%20File.PY", saved),
                             {"language": "python", "code": text})
        self.assert_refused(student.request("POST", "/api/upload?name=a.doc", b"PK"), 400, "source")

    def test_an_endless_loop_has_its_verdict_at_once_and_its_points_later(self):
        student = self.serve("--time-limit", "40").join("one")
        attempt = student.submit(python("while x == 1: pass\n        return 2 * x"))
        self.assertEqual(student.judged(attempt, whole=False)["result"]["verdict"], "TLE")
        details = student.judged(attempt)
        self.assertEqual([row["verdict"] for row in details["report"]["cases"]],
                         ["TLE", "AC", "AC"])
        self.assertEqual(details["result"]["points"], 30)

    def test_endless_loops_hold_up_nobody_else(self):
        # The loops would last far longer than the test waits, and end with the server.
        server = self.serve("--jobs", "1", "--time-limit", "30000")
        looping = [server.join(f"looping {number}") for number in range(2)]
        for student in looping:
            for _ in range(4):
                student.submit(ENDLESS)
        self.assert_refused(looping[0].try_submit(ENDLESS), 429, "4 things in the queue")
        self.assertEqual(server.join("other").solve(RIGHT)["result"]["verdict"], "AC")
        attempts = looping[0].get("/api/state")["attempts"]
        self.assertEqual([attempt["result"] for attempt in attempts], [None] * 4)


class Teacher(ServeTest):
    def test_it_prints_its_links_and_keeps_them(self):
        server = self.serve()
        self.assertRegex(server.printed, r"""\AHomework 1 is open.

  Students    http://127.0.0.1:\d+/
  Class code  \w{4}-\w{4}
  Projector   http://127.0.0.1:\d+/enter#[0-9a-f]{32}
  Teacher     http://127.0.0.1:\d+/enter#[0-9a-f]{32}  \(keep this private\)

Only this machine can connect""")
        self.assertIn('triple has no "statement"', server.warnings())
        again = self.restart(server)
        self.assertEqual(again.printed, server.printed)
        teacher = again.teacher()
        renewed = self.restart(again, "--new-teacher-link")
        self.assert_refused(teacher.request("GET", "/api/teacher/class"), 403)
        renewed.teacher().get("/api/teacher/class")
        renewed.stop(signal.SIGINT)
        self.assertIn("For the grades: judge grade class", renewed.printed)

    def test_it_warns_of_a_case_that_the_reference_fails(self):
        self.write("double.json", problem("double", 4, reference="reference.py"))
        self.assertRegex(self.serve().warnings(), "double: the reference .* fails: Wrong answer")

    def test_who_has_solved_what_and_the_common_mistakes(self):
        server = self.serve()
        students = [server.join(f"student {number}") for number in range(5)]
        for student, code in zip(students, (WRONG, WRONG, WRONG, python("return 7"))):
            student.solve(code)
        students[2].solve(RIGHT)
        students[2].solve(WRONG)
        overview = server.teacher().get("/api/teacher/class")
        self.assertEqual([(one := row["standings"][0]) and (one["is_solved"], one["points"])
                          for row in overview["students"]],
                         [(False, 0), (False, 0), (True, 40), (False, 0), None])
        [mistake] = overview["problems"][0]["mistakes"]
        self.assertEqual(mistake["headline"], "Wrong answer on one")
        self.assertEqual([attempt["student"] for attempt in mistake["attempts"]], [1, 2])

    def test_opening_closing_and_limiting_attempts(self):
        server = self.serve("--closed", "--attempts", "1")
        student, teacher = server.join("one"), server.teacher()
        self.assert_refused(student.request("GET", "/api/exercise"), 403, "not begun")
        self.assertEqual(student.get("/api/leaderboard")["problems"], [])
        self.assert_refused(student.try_submit(RIGHT), 403, "closed")
        teacher.post("/api/teacher/class", is_open=True)
        student.submit(WRONG)
        self.assert_refused(student.try_submit(RIGHT), 403, "used your 1 attempt")
        student.submit(WRONG, "triple")
        teacher.post("/api/teacher/class", attempt_limit=2)
        student.submit(RIGHT)
        server = self.restart(server, "--closed", "--attempts", "1")  # which undoes nothing
        state = student.get("/api/state")
        self.assertEqual((state["is_open"], state["attempts_left"]),
                         (True, {"double": 0, "triple": 1}))
        teacher.post("/api/teacher/class", is_open=False)
        self.restart(server, "--attempts", "3")
        self.assert_refused(student.try_submit(RIGHT, "triple"), 403, "closed")
        self.assertEqual(student.get("/api/state")["attempt_limit"], 3)
        student.get("/api/exercise")

    def test_options_take_effect_after_a_trial_run(self):
        server = self.serve()
        trial = server.join("one")
        self.write("roster.txt", "One\ntwo\n")
        server = self.restart(server, "--closed", "--roster", "roster.txt")
        self.assertIsNone(server.told("Class code"))
        self.assert_refused(trial.request("GET", "/api/exercise"), 403, "not begun")
        self.assertEqual([row["name"] for row in self.links()], ["one", "two"])

    def test_a_removed_student_leaves_the_queue(self):
        server = self.serve("--time-limit", "3000")
        student, teacher = server.join("one"), server.teacher()
        for _ in range(3):
            student.submit(ENDLESS)

        def queued():
            overview = teacher.get("/api/teacher/class")
            return overview["in_queue"] + overview["in_background"]
        teacher.post("/api/teacher/students/1", is_removed=True)
        self.assertEqual(queued(), 0)
        self.restart(server, "--time-limit", "3000")
        self.assertEqual(queued(), 0)
        teacher.post("/api/teacher/students/1", is_removed=False)
        self.assertEqual(queued(), 3)

    def test_a_new_link_keeps_the_work_and_shuts_out_the_old(self):
        server = self.serve()
        student, teacher = server.join("one"), server.teacher()
        student.submit(RIGHT)
        old = student.get("/api/link")["link"]
        new = teacher.post("/api/teacher/students/1", new_link=True)["link"]
        self.assert_refused(student.request("GET", "/api/state"), 401)
        self.assert_refused(student.request("POST", "/api/enter", {"token": old[-32:]}), 403)
        self.assertEqual(len(student.enter(new).get("/api/state")["attempts"]), 1)
        teacher.post("/api/teacher/students/1", is_removed=True)
        self.assert_refused(student.request("GET", "/api/state"), 401)
        teacher.post("/api/teacher/students/1", is_removed=False, name="two")
        self.assertEqual(student.get("/api/state")["name"], "two")

    def links(self):
        with open(self.folder / "class/links.csv", encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    def test_a_roster_gives_links_and_only_those_get_in(self):
        self.write("roster.csv", 'Student,ID,Section\n    Points Possible,,\n"Two, Zoë",12,A\n'
                                 '"Two, Zoë",13,B\n=1+1,14,A\n'.encode("utf-16"))
        server = self.serve("--roster", "roster.csv")
        self.assertIsNone(server.told("Class code"))
        first = self.links()
        self.assertEqual([(row["name"], row["id"]) for row in first],
                         [("Two, Zoë", "12"), ("Two, Zoë", "13"), ("'=1+1", "14")])
        self.assertEqual(Client(server).enter(first[2]["link"]).get("/api/state")["name"], "=1+1")
        code = server.teacher().get("/api/teacher/class")["join_code"]
        joining = Client(server).request("POST", "/api/join", {"code": code, "name": "x"})
        self.assert_refused(joining, 403, "personal link")
        for name in ("links.csv", "class.sqlite"):
            self.assertEqual((self.folder / "class" / name).stat().st_mode & 0o077, 0)
        self.write("roster.csv", ';id;"a;b";name;E-mail\n;15;;late;a@b\n;13;;Two, Zoë\n')
        self.restart(server, "--roster", "roster.csv")
        self.assertEqual(self.links()[:3], first)
        self.assertEqual([(row["name"], row["email"]) for row in self.links()[3:]],
                         [("late", "a@b")])

    def test_a_moodle_worksheet_is_a_roster(self):
        self.write("sheet.csv", 'Identifier,"Full name","Email address",Status,Grade\n'
                                '"Participant 31","student one",one@example.edu,"No submission",\n')
        self.serve("--roster", "sheet.csv")
        self.assertEqual([list(row.values())[:3] for row in self.links()],
                         [["student one", "31", "one@example.edu"]])

    def test_what_is_wrong_is_refused_before_it_serves(self):
        def refusal(*options, what="homework.json", out="class", **more):
            return self.judge("serve", what, "--out", out, "--port", "0", *options,
                              **{"code": 2, **more})
        for text, words in (("one\n\nOne\n", "roster.csv:3: line 1 has that name too"),
                            ("name,id\na,1\nb,1\n", "roster.csv:3: line 2 has that id too"),
                            ("name\nTwo, Zoë\n", "roster.csv:2: this row has more cells"),
                            ("a,b,c\n", "roster.csv:1: this looks like a table"),
                            ("one,12\n", "roster.csv:1: this looks like a table"),
                            ("name\n", "no names")):
            self.write("roster.csv", text)
            self.assertIn(words, refusal("--roster", "roster.csv"))
        self.assertIn("without a path", refusal("--url", "https://example.edu/judge"))
        self.assertIn("To serve anyway, add --allow-weak-sandbox",
                      refusal(code=3, env={"JUDGE_LANDLOCK_ABI": "0"}))
        self.write("other.json", problem("other", 1, statement="missing.md"))
        self.assertIn("there is no file", refusal(what="other.json"))
        server = self.serve()
        self.assertIn("another judge is serving", refusal())
        self.assertIn("Choose another --port", self.judge(
            "serve", "homework.json", "--out", "second", "--port", str(server.port), code=2))
        server.join("one").submit(RIGHT)
        server.stop()
        self.assertIn("another exercise", refusal(what="triple.json"))

    def test_the_leaderboard_ranks_by_comparison_and_shows_no_grades(self):
        server = self.serve()
        projector = Client(server).enter(server.told("Projector"))
        for name, work in (("slow", 200000), ("fast", 5000)):
            student = server.join(name)
            student.solve(python(f"for _ in range({work}): pass\n        return 2 * x"))
        server.join("failing").solve(WRONG)

        def compared():
            [board] = projector.get("/api/leaderboard")["problems"][0]["boards"]
            return None if board["awaits_comparison"] else board["rows"]
        rows = wait_for(compared, "the comparison")
        self.assertEqual([(row["place"], row["name"]) for row in rows], [(1, "fast"), (2, "slow")])
        self.assertRegex(rows[1]["time"], r"^\d[\d.]*×$")
        self.assertIn("Rank 1 by speed, of the 2", student.get("/api/state")["ranks"][0]["text"])
        for word in (b"points", b"failing", b"verdict"):
            self.assertNotIn(word, projector.seen)
        self.assert_refused(projector.request("GET", "/api/teacher/class"), 403)
        self.assertIsNone(student.get("/api/leaderboard")["join_code"])


if __name__ == "__main__":
    unittest.main()
