"""What the tests of `judge serve` share: a small homework, the real server on loopback, a client.

ctest sets JUDGE to the program, and JUDGE_CACHE_DIR.
"""

import http.client
import json
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
JUDGE = os.environ.get("JUDGE", str(ROOT / "build/bin/judge"))
# The hidden case's name, input and answer, and a word of the reference.
SECRETS = ("secret-case", "777001", "1554002", "only_in_reference")


def python(body, method="double"):
    return f"class Solution:\n    def {method}(self, x):\n        {body}\n"


RIGHT = python("return 2 * x")
WRONG = python("return x")
WRONG_IF_LARGE = python("print('saw', x); return 2 * x if x < 1000 else x")
ENDLESS = python("while True: pass")


def wait_for(condition, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.08)
    return value


def days_from_now(days):
    return (datetime.now(timezone.utc) + timedelta(days=days)).isoformat(timespec="seconds")


def problem(method, factor, **more):
    return {"title": method.title(),
            "signature": {"name": method, "params": [{"name": "x", "type": "integer"}],
                          "return": {"type": "integer"}},
            "cases": [{"name": "one", "input": [1], "expected": factor},
                      {"name": "five", "input": [5], "expected": 5 * factor},
                      {"name": "secret-case", "input": [777001], "expected": 777001 * factor,
                       "hidden": True, "points": 2, "hint": "Try large numbers."}],
            **more}


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    """Acts as a browser on the server's own pages does."""

    def __init__(self, server):
        self.server = server
        self.cookies = {}
        self.seen = b""  # all that it was ever sent

    def request(self, method, path, body=None, headers=None):
        sent = {"Origin": self.server.origin if method == "POST" else None,
                "Cookie": "; ".join(map("=".join, self.cookies.items())), **(headers or {})}
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=20)
        try:
            connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body,
                               {name: value for name, value in sent.items() if value})
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        finally:
            connection.close()
        for cookie in reply.headers.get_all("Set-Cookie", []):
            name, value = cookie.split(";")[0].split("=")
            self.cookies[name] = value
        self.seen += reply.body
        return reply

    def expect_ok(self, method, path, body=None):
        reply = self.request(method, path, body)
        assert reply.status == 200, (method, path, reply.status, reply.body)
        return reply.json

    def get(self, path):
        return self.expect_ok("GET", path)

    def post(self, path, **body):
        return self.expect_ok("POST", path, body)

    def enter(self, link):
        self.post("/api/enter", token=link.split("#")[1])
        return self

    def try_submit(self, code, problem="double", language="python"):
        return self.request("POST", "/api/attempts",
                            {"problem": problem, "language": language, "code": code})

    def submit(self, code, problem="double", language="python"):
        return self.post("/api/attempts", problem=problem, language=language, code=code)["id"]

    def judged(self, attempt, whole=True):
        def details():
            found = self.get(f"/api/attempts/{attempt}")
            return found if found["result"] and found["result"]["is_complete"] >= whole else None
        return wait_for(details, f"the verdict on submission {attempt}")

    def solve(self, *work, **named):
        return self.judged(self.submit(*work, **named))

    def run(self, code, problem="double", language="python", **more):
        self.post("/api/run", problem=problem, language=language, code=code, **more)
        return wait_for(lambda: self.get("/api/run")["report"], "the run")


class Server:
    def __init__(self, folder, arguments, **popen):
        self.errors = tempfile.TemporaryFile("w+", dir=folder)
        self.process = subprocess.Popen([JUDGE, "serve", *arguments], cwd=folder, text=True,
                                        stdout=subprocess.PIPE, stderr=self.errors, **popen)
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if line.startswith("Ctrl-C"):
                break
        else:
            raise AssertionError(f"the server did not start: {self.warnings()}")
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", self.printed)[1])
        self.origin = self.told("Students").rstrip("/")

    def told(self, label):
        found = re.search(rf"^  {label} +(\S+)", self.printed, re.M)
        return found and found[1]

    def warnings(self):
        return os.pread(self.errors.fileno(), 1 << 20, 0).decode()

    def join(self, name):
        student = Client(self)
        student.post("/api/join", code=self.told("Class code"), name=name)
        return student

    def teacher(self):
        return Client(self).enter(self.told("Teacher"))

    def stop(self, how=signal.SIGKILL):
        if self.process.poll() is None:
            self.process.send_signal(how)
            self.printed += self.process.communicate(timeout=30)[0]

    def close(self):
        self.stop()
        self.process.stdout.close()
        self.errors.close()


class ServeTest(unittest.TestCase):
    """Has a folder with homework.json: double.json for 40 points, and triple.json for 60."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="judge-serve-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.write("double.md", "# Double\n\nReturn **twice** `x`. <!-- secret-case -->\n")
        self.write("reference.py", python("only_in_reference = x; return 2 * x + 0 // (x - 13)"))
        self.write("double.json", problem("double", 2, statement="double.md",
                                          reference="reference.py",
                                          constraints=["0 <= x <= 1000000"]))
        self.write("triple.json", problem("triple", 3))
        self.write_homework()

    def write(self, name, content):
        text = json.dumps(content) if isinstance(content, dict) else content
        (self.folder / name).write_bytes(text.encode() if isinstance(text, str) else text)

    def write_homework(self, **policy):
        self.write("homework.json", {"title": "Homework 1", "problems": [
            {"problem": "double.json", "points": 40, "forbid": ["sum"]},
            {"problem": "triple.json", "points": 60}], **policy})

    def serve(self, *options, what="homework.json", port=0, **popen):
        server = Server(self.folder, [what, "--out", "class", "--port", str(port), *options],
                        **popen)
        self.addCleanup(server.close)
        return server

    def restart(self, server, *options, **more):
        """After a kill -9, and on the same port, so that the clients go on."""
        server.stop()
        return self.serve(*options, port=server.port, **more)

    def judge(self, *arguments, code=0, env=None):
        done = subprocess.run([JUDGE, *arguments], cwd=self.folder, capture_output=True, text=True,
                              timeout=200, env={**os.environ, **(env or {})})
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def assert_refused(self, reply, status, words=""):
        self.assertEqual(reply.status, status, reply.body)
        self.assertIn(words, reply.json["error"])
