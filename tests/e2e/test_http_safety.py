"""Who may call the server, and how much they may ask."""
import re
import sys

from harness import ROOT
from openapi import OPERATIONS, DocumentedTest

TOKEN = "open-sesame-1234"
SITE = "https://club.example"
KIB = 1024
MOCK_ENGINE = ROOT / "tests/e2e/mock_engine.py"


class Token(DocumentedTest):
    def setUp(self):
        super().setUp()
        self.serve("--set", f"http.token={TOKEN}")

    def test_only_what_is_documented_as_public_needs_none(self):
        for (method, template), operation in OPERATIONS.items():
            with self.subTest(method=method, path=template):
                status = self.request(method, re.sub(r"{\w+}", "x", template)).status
                self.assertEqual(status == 401, "security" not in operation)

    def test_only_the_whole_token_is_accepted(self):
        for given in "", TOKEN[:-1], TOKEN + "5", TOKEN * 2, TOKEN.upper():
            self.expect(401, "GET", "/v1/games", headers={"Authorization": f"Bearer {given}"})
        self.expect(200, "GET", "/v1/games", headers={"Authorization": f"Bearer {TOKEN}"})

    def test_a_login_gives_a_cookie(self):
        refused = self.request("POST", "/v1/login", {"token": "wrong"})
        self.assertEqual((refused.status, refused.headers["Set-Cookie"]), (401, None))
        accepted = self.request("POST", "/v1/login", {"token": TOKEN})
        cookie, *rules = accepted.headers["Set-Cookie"].split("; ")
        self.assertLessEqual({"HttpOnly", "SameSite=Strict"}, set(rules))
        self.expect(200, "GET", "/v1/games", headers={"Cookie": cookie})
        self.expect(401, "GET", "/v1/games", headers={"Cookie": cookie[:-2]})
        self.expect(403, "POST", "/v1/games", headers={"Cookie": cookie, "Origin": SITE})

    def test_the_token_is_never_logged(self):
        self.expect(200, "GET", "/v1/games", headers={"Authorization": f"Bearer {TOKEN}"})
        self.expect(401, "GET", f"/v1/games?token={TOKEN}")
        self.expect(401, "GET", f"/v1/games/{TOKEN}")
        self.stop()
        log = self.log_file.read_text()
        self.assertEqual(len(log.splitlines()), 3)
        self.assertNotIn(TOKEN, log)


class Sites(DocumentedTest):
    def setUp(self):
        super().setUp()
        self.serve("--set", f"http.allow_origins={SITE}")

    def test_a_foreign_host_is_refused(self):
        self.assertEqual(self.url, f"http://127.0.0.1:{self.port}")
        for status, name in [(200, "localhost"), (200, "[::1]"), (200, "club.example"),
                             (403, "other.example"), (403, "localhost.other.example"),
                             (403, "127.0.0.1.other.example")]:
            with self.subTest(name=name):
                self.expect(status, "GET", "/healthz", headers={"Host": f"{name}:{self.port}"})

    def test_an_unlisted_origin_is_refused_and_changes_nothing(self):
        for origin in "null", "http://club.example", SITE + ".other.example", "http://127.0.0.1:1":
            with self.subTest(origin=origin):
                answer = self.request("POST", "/v1/games", headers={"Origin": origin})
                self.assertEqual(answer.status, 403)
                self.assertNotIn("Access-Control-Allow-Origin", answer.headers)
        self.assertEqual(self.expect(200, "GET", "/v1/games")["games"], [])
        self.expect(201, "POST", "/v1/games", headers={"Origin": self.url})

    def test_a_listed_origin_gets_cors_headers(self):
        asked = self.request("OPTIONS", "/v1/games", headers={"Origin": SITE})
        self.assertEqual(asked.status, 204)
        self.assertIn("POST", asked.headers["Access-Control-Allow-Methods"])
        self.assertIn("Authorization", asked.headers["Access-Control-Allow-Headers"])
        for answer in asked, self.request("GET", "/v1/games/none", headers={"Origin": SITE}):
            self.assertEqual(answer.headers["Access-Control-Allow-Origin"], SITE)

    def test_the_page_has_a_strict_policy(self):
        policy = self.request("GET", "/").headers["Content-Security-Policy"]
        self.assertIn("default-src 'none'; script-src 'self';", policy)
        self.assertNotIn("unsafe", policy)


class Refusals(DocumentedTest):
    def test_another_address_needs_a_token(self):
        # An address reserved for documents is no machine's, so even a broken guard cannot bind it.
        done = self.run_program("--frontend", "http", "--set", "http.host=192.0.2.1",
                                "--set", "http.port=0", status=2)
        self.assertIn("http.token must be set", done.stderr)
        self.assertEqual(done.stdout, "")

    def test_a_port_in_use_is_named(self):
        self.serve()
        done = self.run_program("--frontend", "http", "--set", f"http.port={self.port}", status=2)
        self.assertIn(f"Port {self.port} is in use", done.stderr)

    def test_bodies_are_limited(self):
        self.serve()
        for path, start, kind, limit in [
                ("/v1/position", b"{}", "application/json", 256 * KIB),
                ("/v1/pgn/games", b"1. e4 *", "application/x-chess-pgn", 4 * KIB * KIB)]:
            with self.subTest(path=path):
                headers = {"Content-Type": kind}
                self.expect(200, "POST", path, start.ljust(limit, b"\n"), headers)
                self.expect(413, "POST", path, start.ljust(limit + 1, b"\n"), headers)
        # One is refused before it is sent, and one whose length is not declared as it arrives.
        self.expect(413, "POST", "/v1/position", headers={"Content-Length": str(KIB ** 3)})
        chunked = self.connect()
        chunked.request("POST", "/v1/position", iter([b" " * KIB] * 257))
        self.assertEqual(chunked.getresponse().status, 413)

    def test_scripts_go_only_by_their_listed_names(self):
        script = 'return { name = "Mine", budget = { depth = 1 } }'
        self.write(".config/rookery/levels/mine.lua", script)
        self.write("level.lua", script)
        self.write(".config/rookery/personalities/mine.lua", 'return { name = "Mine" }')
        outside = str(self.write("outside.lua", 'return { name = "Outside" }'))
        self.serve()
        self.new_game(difficulty="mine", personality="mine")
        for name in outside, "outside.lua", "../../../outside", "../personalities/mine":
            for path, body in [("/v1/games", {"personality": name}),
                               ("/v1/games", {"black": f"easy:{name}"}),
                               ("/v1/games", {"difficulty": name.replace("outside", "level")}),
                               ("/v1/analysis", {"personality": name, "depth": 1})]:
                with self.subTest(path=path, body=body):
                    self.expect(400, "POST", path, body)

    def test_no_request_starts_an_engine(self):
        started = self.home / "started"
        engine = self.write("engine", f"#!/bin/sh\ntouch {started}\n"
                                      f"exec {sys.executable} {MOCK_ENGINE}\n")
        engine.chmod(0o700)
        seat = f"uci:{engine}"
        begun = self.play(["e4"], "--black", seat)[-1]["id"]
        started.unlink()
        self.serve()
        for body in {"white": seat}, {"black": seat}, {"colour": "black", "difficulty": seat}:
            self.assertIn(self.request("POST", "/v1/games", body).status, (400, 403))
        game = self.new_game()
        for action, values in [("new", {"white": seat}), ("new", {"difficulty": seat}),
                               ("new", {"opponent": seat}), ("new", {"personality": seat})]:
            answer = self.request("POST", game + "/actions", {"action": action, "values": values})
            self.assertIn(answer.status, (400, 403))
        # Nor does a game that was begun against it at this computer.
        self.request("POST", game + "/actions", {"action": "resume", "subject": begun})
        stored = f"/v1/games/{begun}"
        self.request("POST", stored + "/moves?wait=true", {"move": "a3"})
        self.request("POST", stored + "/actions?wait=true",
                     {"action": "new", "values": {"colour": "black"}})
        self.stop()
        self.assertFalse(started.exists())
