"""Who may call the server, and how much they may ask."""
import os
import re
import signal
import socket
import sys
import unittest

from harness import PATIENCE, ROOT
from openapi import OPERATIONS, DocumentedTest

TOKEN = "open-sesame-1234"
SITE = "https://club.example"
KIB = 1024
MOCK_ENGINE = ROOT / "tests/e2e/mock_engine.py"
OTHER_USER = 54321

needs_root = unittest.skipUnless(os.geteuid() == 0, "only root can be another user")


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

    def test_odd_cookies_of_other_sites_do_no_harm(self):
        login = self.request("POST", "/v1/login", {"token": TOKEN})
        cookie = login.headers["Set-Cookie"].split("; ")[0]
        for odd in "list=3,4", 'quote="open', "bare", 'json={"a": 1}', "=", "rookery_token=00":
            with self.subTest(odd=odd):
                self.expect(200, "GET", "/v1/games", headers={"Cookie": f"{odd}; {cookie}; {odd}"})
                self.expect(401, "GET", "/v1/games", headers={"Cookie": odd})

    def test_a_token_that_is_presented_decides(self):
        cookie = self.request("POST", "/v1/login", {"token": TOKEN}).headers["Set-Cookie"]
        for status, headers in [
                (401, {"Cookie": cookie, "Authorization": "Bearer wrong"}),
                (200, {"Cookie": cookie, "Authorization": "Basic of-a-proxy"}),
                (200, {"Authorization": f"Bearer {TOKEN}", "X-Forwarded-For": "192.0.2.7"})]:
            self.expect(status, "GET", "/v1/games", headers=headers)

    def test_the_token_is_never_logged(self):
        self.expect(200, "GET", "/v1/games", headers={"Authorization": f"Bearer {TOKEN}"})
        self.expect(401, "GET", f"/v1/games?token={TOKEN}")
        self.expect(401, "GET", f"/v1/games/{TOKEN}")
        self.stop()
        log = self.log_file.read_text()
        self.assertEqual(len(log.splitlines()), 3)
        self.assertNotIn(TOKEN, log)


class Owner(DocumentedTest):
    """With no token."""

    def call(self, address, user, line, leave=False):
        """The status. A socket belongs to the user who made it."""
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        before = os.geteuid()
        os.seteuid(user)
        try:
            client = socket.socket(family)
        finally:
            os.seteuid(before)
        with client:
            client.settimeout(PATIENCE)
            client.connect((address, self.port))
            client.sendall(f"{line} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            return None if leave else int(client.recv(4096).split()[1])

    def each_address(self):
        """Starts servers, and gives the addresses that reach each."""
        mapped = "::ffff:127.0.0.1"
        self.serve()
        yield "127.0.0.1"
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            self.skipTest("there is no IPv6")
        yield mapped
        self.serve("--set", f"http.host={mapped}")
        yield from ("127.0.0.1", mapped)
        self.serve("--set", "http.host=::1")
        yield "::1"

    def test_the_servers_own_user_gets_in(self):
        for address in self.each_address():
            self.assertEqual(self.call(address, os.geteuid(), "GET /v1/games"), 200, address)

    @needs_root
    def test_another_user_does_not(self):
        for address in self.each_address():
            self.assertEqual(self.call(address, OTHER_USER, "GET /v1/games"), 403, address)
            self.assertEqual(self.call(address, OTHER_USER, "GET /healthz"), 200, address)

    @needs_root
    def test_a_closed_socket_is_not_taken_for_roots(self):
        self.serve()
        game = self.new_game(opponent="human")
        self.server.process.send_signal(signal.SIGSTOP)
        try:
            self.call("127.0.0.1", OTHER_USER, f"DELETE {game}", leave=True)
        finally:
            self.server.process.send_signal(signal.SIGCONT)
        self.expect(200, "GET", "/healthz")
        self.expect(200, "GET", game)

    def test_a_proxy_does_not_get_in(self):
        self.serve()
        for name in "Forwarded", "X-Forwarded-For", "x-forwarded-proto":
            refusal = self.expect(403, "GET", "/v1/games", headers={name: ""})
            self.assertIn("http.token", refusal["detail"])

    def test_any_token_is_wrong_but_an_old_cookie_is_ignored(self):
        self.serve()
        for given in "Bearer old", "Bearer ":
            self.expect(401, "GET", "/v1/games", headers={"Authorization": given})
        self.expect(200, "GET", "/v1/games", headers={"Cookie": "rookery_token=00"})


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

    def test_a_port_in_use_is_named_and_a_service_tries_again(self):
        unit = (ROOT / "config/packaging/rookery.service").read_text().splitlines()
        self.assertLessEqual({"Restart=on-failure", "RestartPreventExitStatus=2",
                              "StartLimitIntervalSec=0"}, set(unit))
        self.serve()
        done = self.run_program("--frontend", "http", "--set", f"http.port={self.port}", status=1)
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

    def test_a_wrong_player_is_blamed_on_its_own_field(self):
        self.serve()
        for side, given in ("white", "Marta"), ("black", "easy:Marta"), ("black", "a b"):
            detail = self.expect(400, "POST", "/v1/games", {side: given})["detail"]
            self.assertRegex(detail, f'^"{side}" cannot be "{given}".*human.*LEVEL.*easy.*balanced')
            done = self.run_program(f"--{side}", given, status=2)
            self.assertRegex(done.stderr, f'--{side} cannot be "{given}".*uci:COMMAND')

    def test_no_client_learns_a_command_or_a_folder(self):
        level = self.write("private/mine.lua", 'return { name = "Mine", budget = { depth = 1 } }')
        style = self.write("private/style.lua", 'return { name = "Style" }')
        engine = self.write("private/bot", f'#!/bin/sh\nexec {sys.executable} {MOCK_ENGINE} "$1"\n')
        engine.chmod(0o700)
        seats = {"uci:bot": f"uci:{engine} private.log", "mine.lua": f"{level}:{style}"}
        games = {name: self.play(["e4", "resign"], "--new", "--black", seat)[-1]["id"]
                 for name, seat in seats.items()}
        self.serve()
        profile = self.expect(200, "GET", "/v1/board")["profile"]
        record = self.expect(200, "GET", f"/v1/stats?profile={profile}")
        self.assertEqual({row["difficulty"] for row in record}, set(seats))
        answers = [record, self.request("GET", f"/v1/games?profile={profile}").body]
        for name, game in games.items():
            self.assertIn(f"'level': '{name}'",
                          str(self.expect(200, "GET", f"/v1/games/{game}?view=true")))
            answers += [self.expect(200, "GET", f"/v1/games/{game}{route}")
                        for route in ("?view=true", "/pgn", "/lists/record", "/lists/games")]
            answers.append(self.expect(200, "POST", f"/v1/games/{game}/forms/new"))
        self.assertNotIn("private", str(answers))

    def test_no_request_starts_an_engine(self):
        started = self.home / "started"
        engine = self.write("engine", f"#!/bin/sh\ntouch {started}\n"
                                      f"exec {sys.executable} {MOCK_ENGINE} {started}.log\n")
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
