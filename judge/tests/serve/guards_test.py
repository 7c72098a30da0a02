"""Who may see what, and the limits. All of it aims at a server that the test started."""

import re
import resource
import socket
import unittest
import zlib

from harness import RIGHT, ROOT, Client, ServeTest, problem, python


class Access(ServeTest):
    def test_each_route_refuses_whom_it_is_not_for(self):
        server = self.serve()
        owner, other = server.join("owner"), server.join("other")
        owner.solve(RIGHT + "# owner's code\n")
        open_to_all = {"/api/welcome", "/api/join", "/api/enter", "/api/leave",
                       "/api/teacher/leave"}
        routes = [(method.upper(), path.replace(r"(\d{1,9})", "1").replace("\\", ""))
                  for file in (ROOT / "judge/server/api").glob("*.cpp")
                  for method, path in re.findall(r'router\.(Get|Post)\(R?"\(?(/.*?)(?:\)"|")',
                                                 file.read_text())
                  if path not in open_to_all and not path.startswith("/assets")]
        self.assertGreater(len(routes), 20)
        stranger = Client(server)
        projector = Client(server).enter(server.told("Projector"))
        for method, path in routes:
            body = {} if method == "POST" else None
            self.assertIn(stranger.request(method, path, body).status, (401, 403), path)
            if path != "/api/leaderboard":
                self.assertIn(projector.request(method, path, body).status, (401, 403), path)
            if "teacher" in path:
                self.assertEqual(other.request(method, path, body).status, 403, path)
            elif "/1" in path:
                self.assertEqual(other.request(method, path, body).status, 404, path)
        self.assertIsNone(other.get("/api/run")["report"])
        for path in ("/assets/teacher.html", "/assets/../class.sqlite", "/class.sqlite"):
            self.assertEqual(other.request("GET", path).status, 404)
        [(name, token)] = other.cookies.items()
        other.cookies[name.replace("student", "teacher")] = token
        self.assert_refused(other.request("GET", "/api/teacher/class"), 403)
        self.assertNotIn(b"owner's code", other.seen + stranger.seen + projector.seen)

    def test_a_solution_cannot_read_the_class_or_the_cases(self):
        student = self.serve().join("one")
        for name in ("class/class.sqlite", "double.json"):
            path = self.folder / name
            report = student.run(python(f"print(open('{path}', 'rb').read(99)); return 2 * x"))
            self.assertIn("PermissionError", report["cases"][0]["details"])
            report = student.run(f'#include "{path}"\nclass Solution {{}};', "triple", "cpp")
            self.assertEqual(report["verdict"], "CE")
        self.assertNotRegex(student.seen, b"SQLite|signature\"")

    def test_nobody_joins_as_someone_else(self):
        server = self.serve()
        code = server.told("Class code")
        first = server.join("  Zoë \t O'Neil\u202e ")
        self.assertEqual(first.get("/api/state")["name"], "Zoë O'Neil")

        def join(name, code=code):
            return Client(server).request("POST", "/api/join", {"code": code, "name": name})
        for alike in ("O'neil, zoë", "Zoe\u0308 O’Neil", "Zoë\u200b ONeil", "Ｚoë O'Neil"):
            self.assert_refused(join(alike), 409, "taken")
        self.assert_refused(join("\u3164 "), 400, "needs a letter")
        self.assert_refused(join("x" * 61), 400, "60 characters")
        self.assert_refused(join("new", "AAAA-AAAA"), 403, "not the class code")
        self.assertEqual(join("new", code.lower().replace("-", " ")).status, 200)
        server.teacher().post("/api/teacher/class", new_join_code=True)
        self.assert_refused(join("newer"), 403, "not the class code")
        # Another's link does not replace a student without their say.
        token = server.teacher().get("/api/teacher/students/2")["link"][-32:]
        self.assertEqual(first.post("/api/enter", token=token)["link_is_for"], "new")
        self.assertEqual(first.get("/api/state")["name"], "Zoë O'Neil")

    def test_other_sites_and_other_names_are_refused(self):
        server = self.serve()
        student = server.join("one")
        work = {"problem": "double", "language": "python", "code": RIGHT}
        for origin in (None, "null", "http://other.example", f"http://127.0.0.1:{server.port + 1}",
                       server.origin + ".other.example"):
            self.assert_refused(student.request("POST", "/api/attempts", work, {"Origin": origin}),
                                403, "did not come from")
        for host in ("other.example", "127.0.0.1.other.example", "localhost@other.example"):
            headers = {"Host": host, "Origin": f"http://{host}"}
            self.assert_refused(student.request("POST", "/api/attempts", work, headers), 421)
            self.assert_refused(student.request("GET", "/", headers=headers), 421)
        self.assertEqual(student.get("/api/state")["attempts"], [])
        host = f"localhost:{server.port}"
        self.assertEqual(student.request("POST", "/api/attempts", work,
                                         {"Host": host, "Origin": f"http://{host}"}).status, 200)

    def test_cookies_and_headers(self):
        server = self.serve()
        body = {"token": server.told("Teacher")[-32:]}
        self.assertRegex(Client(server).request("POST", "/api/enter", body).headers["Set-Cookie"],
                         r"^judge-.*; HttpOnly; SameSite=Strict$")
        for path in ("/", "/teacher", "/api/state", "/nothing"):
            headers = Client(server).request("GET", path).headers
            self.assertIn("default-src 'none'", headers["Content-Security-Policy"])
            self.assertNotIn("unsafe", headers["Content-Security-Policy"])
            self.assertEqual(headers["X-Content-Type-Options"], "nosniff")
        server = self.restart(server, "--url", "https://Judge.example.edu:443/")
        self.assertEqual(server.origin, "https://judge.example.edu")
        proxied = {"Host": "judge.example.edu"}
        self.assertRegex(
            Client(server).request("POST", "/api/enter", body, proxied).headers["Set-Cookie"],
            r"^__Host-judge-.*; HttpOnly; SameSite=Strict; Secure$")
        self.assert_refused(Client(server).request(
            "POST", "/api/enter", body, {**proxied, "Origin": "http://judge.example.edu"}), 403)


class Limits(ServeTest):
    def connect(self, server):
        connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
        self.addCleanup(connection.close)
        return connection

    def test_what_is_too_large_or_malformed_is_refused_from_its_head(self):
        server = self.serve()
        start = f"POST /api/join HTTP/1.1\r\nHost: localhost\r\nOrigin: {server.origin}\r\n"
        for rest, status in (("Content-Length: 999999999\r\n\r\n", 413),
                             ("Transfer-Encoding: chunked\r\n\r\n", 411),
                             ("Content-Encoding: gzip\r\nContent-Length: 5\r\n\r\n", 411),
                             ("Content-Length: 1\r\nContent-Length: 2\r\n\r\n", 400),
                             ("Content-Length: -1\r\n\r\n", 400), ("A: b\r\n" * 4000, 431)):
            connection = self.connect(server)
            connection.sendall((start + rest).encode())
            self.assertIn(f" {status} ".encode(), connection.recv(100), rest[:40])
        student = server.join("one")
        self.assert_refused(student.try_submit("#" * 70000), 413, "64 KiB")
        self.assert_refused(student.try_submit("#" * 3000000), 413, "256 KiB")
        self.assert_refused(student.try_submit(RIGHT, "nothing"), 404)
        self.assert_refused(student.try_submit(RIGHT, language="cobol"), 400)
        for body in (b"", b"[" * 200000, b'{"problem": 1}', b'{"problem": "\xff"}', b"null"):
            self.assert_refused(student.request("POST", "/api/attempts", body), 400)
        self.assertEqual(student.get("/api/state")["attempts"], [])
        self.assertNotIn("error", server.warnings())

    def test_an_asset_is_sent_once_and_whole(self):
        client = Client(self.serve())
        path = "/assets/codemirror.js"
        plain = client.request("GET", path, headers={"Range": "bytes=" + "0-," * 50 + "0-"})
        self.assertEqual((plain.status, plain.body.count(b"Marijn Haverbeke and others")), (200, 1))
        packed = client.request("GET", path, headers={"Accept-Encoding": "gzip, deflate, br"})
        self.assertEqual(zlib.decompress(packed.body), plain.body)
        known = client.request("GET", path, headers={"If-None-Match": plain.headers["ETag"]})
        self.assertEqual(known.status, 304)

    def test_a_whole_class_can_download_a_large_statement_at_once(self):
        content = bytes(range(256)) * 30000
        self.write("task.pdf", content)
        self.write("double.json", problem("double", 2, statement="task.pdf"))
        server = self.serve()
        student = server.join("one")
        path = student.get("/api/exercise")["problems"][0]["statement"]["file"]
        [cookie] = map("=".join, student.cookies.items())
        connections = [self.connect(server) for _ in range(20)]
        for connection in connections:
            connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookie}\r\n"
                               "Connection: close\r\n\r\n".encode())
        self.assertEqual(student.request("HEAD", path).headers["Content-Length"], str(len(content)))
        for connection in connections:
            self.assertTrue(connection.makefile("rb").read().endswith(b"\r\n\r\n" + content))

    def test_requests_may_come_in_pieces_or_several_at_once(self):
        connection = self.connect(self.serve())
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        request = b"GET /api/welcome HTTP/1.1\r\nHost: localhost\r\n"
        for byte in request + b"\r\n":
            connection.sendall(bytes([byte]))
        connection.sendall((request + b"\r\n") * 2 + request + b"Connection: close\r\n\r\n")
        self.assertEqual(connection.makefile("rb").read().count(b"Homework 1"), 4)

    def test_rates(self):
        server = self.serve()
        eager, other = server.join("eager"), server.join("other")

        def first_refusal(send, tries):
            return next(reply for reply in (send() for _ in range(tries))
                        if reply.status not in (200, 403))
        work = {"problem": "double", "language": "python", "code": RIGHT}
        self.assert_refused(first_refusal(lambda: eager.request("POST", "/api/run", work), 40),
                            429, "Try again in")
        self.assert_refused(first_refusal(lambda: eager.request("GET", "/api/state"), 900), 429)
        guess = {"code": "AAAA-AAAA", "name": "x"}
        self.assert_refused(first_refusal(lambda: eager.request("POST", "/api/join", guess), 2000),
                            429)
        self.assertEqual(other.solve(RIGHT)["result"]["verdict"], "AC")

    def test_a_full_queue_refuses_and_stores_nothing(self):
        server = self.serve("--jobs", "1")
        waiting = "import time\n" + python("time.sleep(15)")
        for number in range(140):
            student = server.join(f"student {number}")
            replies = [student.try_submit(waiting) for _ in range(4)]
            if replies[-1].status != 200:
                break
        self.assert_refused(replies[-1], 503, "queue is full")
        self.assertEqual(len(student.get("/api/state")["attempts"]),
                         sum(reply.status == 200 for reply in replies))
        self.assertEqual(server.teacher().get("/api/teacher/class")["in_queue"], 500)

    def test_idle_and_unfinished_connections_do_not_use_it_up(self):
        def few_files():
            resource.setrlimit(resource.RLIMIT_NOFILE, (400, 400))  # for 200 connections
        server = self.serve(preexec_fn=few_files)
        student = server.join("one")
        head = b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 262000\r\n\r\n"
        held = []
        for sent in (b"", b"GET / HT", head + b"x" * 250000):
            for _ in range(250):
                held.append(self.connect(server))
                held[-1].sendall(sent)
            student.get("/api/state")
        self.assertEqual(student.solve(RIGHT)["result"]["verdict"], "AC")
        self.assertEqual(held[0].recv(1), b"")
        with open(f"/proc/{server.process.pid}/status") as status:
            self.assertLess(int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]), 70 * 1024)


if __name__ == "__main__":
    unittest.main()
