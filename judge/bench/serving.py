"""A class of 200 with the page open, who all submit within two minutes."""

import http.client
import json
import random
import re
import statistics
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from harness import ROOT, Scratch, bundled, show

STUDENTS = 200
ARRIVING_SECONDS = 10
SUBMITTING_SECONDS = 120
ENDLESS = ("class Solution:\n    def solveNQueens(self, n):\n        while n == 4: pass\n"
           "        return []\n")
# What 50 students send: how many, the file in solutions/n-queens or "", and its verdict.
WORK = [(9, "in_place.cpp", "AC"), (6, "copy_per_branch.cpp", "AC"), (5, "bitmask.cpp", "AC"),
        (5, "wrong/forgotten_diagonal.cpp", "WA"), (2, "wrong/index_out_of_range.cpp", "RE"),
        (7, "in_place.py", "AC"), (4, "bitmask.py", "AC"), (4, "wrong/board_not_copied.py", "WA"),
        (7, "InPlace.java", "AC"), (1, "", "TLE")]
LANGUAGES = {".cpp": "cpp", ".py": "python", ".java": "java", "": "python"}
WEB = ROOT / "judge/server/web"


def files_of_page(name: str) -> list[str]:
    """The files that it loads, and that those import."""
    found = [name]
    for file in found:
        if (WEB / file).exists():
            named = re.findall(r'"(?:/assets|\.)/([\w.]+)";?[>\n]', (WEB / file).read_text())
            found += [one for one in dict.fromkeys(named) if one not in found]
    return found[1:]


def code_of(file: str, number: int) -> str:
    """No two are alike, even without their comments, so no build is reused."""
    code = bundled(f"n-queens/{file}") if file else ENDLESS
    own = {"cpp": "int student{};", "python": "student{} = 0", "java": "class Student{} {{}}"}
    return f"{code}\n{own[LANGUAGES[Path(file).suffix]].format(number)}\n"


class Browser:
    def __init__(self, port: int, answer_seconds: list[float]) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers = {"Origin": f"http://127.0.0.1:{port}", "Accept-Encoding": "gzip, deflate"}
        self.answer_seconds = answer_seconds

    def fetch(self, path: str, body: Any = None) -> bytes:
        start = time.perf_counter()
        self.connection.request("GET" if body is None else "POST", path,
                                None if body is None else json.dumps(body).encode(), self.headers)
        response = self.connection.getresponse()
        content = response.read()
        self.answer_seconds.append(time.perf_counter() - start)
        if response.status != 200:
            raise SystemExit(f"{path}: {response.status} {content!r}")
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.split(";")[0]
        return content

    def ask(self, path: str, body: Any = None) -> Any:
        return json.loads(self.fetch(path, body))


class Lesson:
    """Each visitor asks as often as their page would."""

    def __init__(self, printed: str) -> None:
        self.told = dict(re.findall(r"^  (\w+(?: code)?) +(\S+)", printed, re.M))
        self.port = int(self.told["Students"].strip("/").split(":")[-1])
        self.page_paths = ["/"] + [f"/assets/{name}" for name in files_of_page("student.html")]
        self.start = time.monotonic()
        self.is_over = threading.Event()
        self.answer_seconds: list[float] = []
        self.load_seconds: list[float] = []
        self.verdict_seconds: list[float] = []

    def watch(self, who: str, path: str) -> None:
        browser = Browser(self.port, self.answer_seconds)
        browser.ask("/api/enter", {"token": self.told[who].split("#")[1]})
        while not self.is_over.wait(1.5):
            browser.fetch(path)

    def attend(self, number: int, file: str, verdict: str) -> None:
        rng = random.Random(number)
        time.sleep(rng.uniform(0, ARRIVING_SECONDS))
        browser = Browser(self.port, self.answer_seconds)
        start = time.perf_counter()
        for path in self.page_paths:
            browser.fetch(path)
        browser.ask("/api/join", {"code": self.told["Class code"], "name": f"student{number}"})
        browser.fetch("/api/exercise")
        self.load_seconds.append(time.perf_counter() - start)

        submit_at = self.start + ARRIVING_SECONDS + rng.uniform(0, SUBMITTING_SECONDS)
        while (left := submit_at - time.monotonic()) > 0:
            time.sleep(min(left, 3))
            browser.fetch("/api/state")
        self.submit(browser, number, file, verdict)
        while not self.is_over.wait(3):
            browser.fetch("/api/state")

    def submit(self, browser: Browser, number: int, file: str, verdict: str) -> None:
        start = time.perf_counter()
        browser.ask("/api/attempts", {"problem": "n-queens", "code": code_of(file, number),
                                      "language": LANGUAGES[Path(file).suffix]})
        while not (attempt := browser.ask("/api/state")["attempts"][0])["result"]:
            place = attempt["progress"]["place"]
            time.sleep(2 if place is None else min(0.25 + 0.1 * place, 2))
        rows = browser.ask(f"/api/attempts/{attempt['id']}")["report"]["cases"]
        self.verdict_seconds.append(time.perf_counter() - start)
        if verdict not in [row["verdict"] for row in rows]:
            raise SystemExit(f"{file} got {attempt['result']}")

    def hold(self) -> None:
        work = [(file, verdict) for count, file, verdict in WORK for _ in range(count)]
        with ThreadPoolExecutor(STUDENTS + 2) as pool:
            visitors = [pool.submit(self.watch, "Teacher", "/api/teacher/class"),
                        pool.submit(self.watch, "Projector", "/api/leaderboard")]
            visitors += [pool.submit(self.attend, number, *work[number % len(work)])
                         for number in range(STUDENTS)]
            while len(self.verdict_seconds) < STUDENTS and not any(one.done() for one in visitors):
                time.sleep(0.5)
            self.is_over.set()
            for visitor in visitors:
                visitor.result()


def percentile_95(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=20)[-1]


def serve(scratch: Scratch) -> None:
    def alone(number: int) -> float:
        name = scratch.write("alone.cpp", code_of("in_place.cpp", STUDENTS + number))
        return scratch.judge("run", name, "-p", "n-queens").seconds

    in_terminal = statistics.median(map(alone, range(7)))
    command = [scratch.program, "serve", "n-queens", "--out", "served", "--port", "0"]
    with subprocess.Popen(command, cwd=scratch.folder, env=scratch.env, text=True,
                          stdout=subprocess.PIPE) as server:
        try:
            printed = ""
            for line in server.stdout or []:
                printed += line
                if line.startswith("Ctrl-C"):
                    break
            lesson = Lesson(printed)
            lesson.hold()
            status = Path(f"/proc/{server.pid}/status").read_text()
        finally:
            server.kill()

    median = statistics.median(lesson.verdict_seconds)
    show(f"{STUDENTS} students: the median verdict", f"{median:.1f} s",
         f"{median / in_terminal:.1f}× a lone `judge run` in C++, which takes {in_terminal:.2f} s")
    show("  the 95th percentile", f"{percentile_95(lesson.verdict_seconds):.1f} s",
         f"the longest {max(lesson.verdict_seconds):.0f} s, with endless loops among them")
    show("  a request, at the 95th percentile",
         f"{1000 * percentile_95(lesson.answer_seconds):.1f} ms",
         f"the longest of {len(lesson.answer_seconds):,} took "
         f"{1000 * max(lesson.answer_seconds):.0f} ms")
    show("  a first visit with all its files, likewise",
         f"{1000 * percentile_95(lesson.load_seconds):.0f} ms")
    show("  the server's peak memory",
         f"{int(re.findall(r'VmHWM:.*?([0-9]+)', status)[0]) / 1024:.0f} MiB")
    graded = scratch.judge("grade", "served", "--budget", "1").out
    show("  submissions that `grade` finds after a kill",
         re.findall(r"Read (\d+) submissions", graded)[0])
