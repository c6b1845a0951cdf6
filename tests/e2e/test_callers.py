"""Every route with every kind of caller, and what one caller may use."""
import re

from harness import FOOLS_MATE
from openapi import OPERATIONS
from server import ServerTest, bearer

OWNER = bearer({"token": "the owner's own"})
NAMES = {"forms": "settings", "lists": "games", "files": "svg", "links": "watch"}
FILES = {"/web/": "/web/js/main.js", "/pieces/": "/pieces/white-king.svg",
         "/locale/": "/locale/ko/web.json", "/sounds/": "/sounds/move.wav"}


class CallersTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve("--set", "http.token=the owner's own")
        self.pupil, self.other = (bearer(self.ask("profiles", "--add", name)) for name in "AB")

    def start(self, who, **settings):
        answer = self.request("POST", "/v1/games", settings, who)
        self.assertEqual(answer.status, 201, answer.body)
        return answer.body

    def status(self, method, path, who, body=None):
        """It reads no body, so a stream does not hold it up."""
        if body:
            return self.request(method, path, body, who).status
        connection = self.connect()
        connection.request(method, path, headers=who)
        with connection.getresponse() as response:
            connection.close()
            return response.status


class Routes(CallersTest):
    def path(self, template, game):
        name = NAMES.get(template.split("/")[-2], "")
        path = template.replace("{id}", game).replace("{name}", name)
        return FILES[re.match(r"/\w+/", path)[0]] if "{" in path else path

    def finished_game(self):
        made = self.start(self.pupil, opponent="remote")
        for move, side in zip(FOOLS_MATE, ("white", "black") * 2):
            self.request("POST", f"/v1/games/{made['id']}/moves", {"move": move},
                         bearer(made["seats"][side]))
        return made

    def test_each_lets_in_those_that_it_documents(self):
        made = self.finished_game()
        callers = {"stranger": {}, "watcher": bearer(made["watch"]),
                   "seat": bearer(made["seats"]["black"]), "profile": self.pupil, "owner": OWNER}
        for (method, template), operation in sorted(OPERATIONS.items(), reverse=True):
            for kind, who in callers.items():
                with self.subTest(method=method, path=template, caller=kind):
                    status = self.status(method, self.path(template, made["id"]), who)
                    if kind in operation["x-callers"]:
                        self.assertNotIn(status, (401, 403, 500))
                    else:
                        self.assertEqual(status, 401 if kind == "stranger" else 403)

    def test_nobody_reaches_another_persons_game(self):
        theirs = self.start(self.other, opponent="remote")
        outsiders = self.other, bearer(theirs["seats"]["white"]), bearer(theirs["watch"])
        bodies = {"moves": {"move": "e4"}, "tree": {"move": "e4"}, "press": {"button": "resign"},
                  "actions": {"action": "resign"}}
        games = [self.start(self.pupil, **settings)["id"] for settings in (
            {"opponent": "remote"}, {"opponent": "human"}, {"lesson": ""},
            {"opponent": "remote", "peer": "default"})]
        for method, template in OPERATIONS:
            body = bodies.get(template.split("/")[-1]) if method == "POST" else None
            for game in games if "{id}" in template else ():
                for who in outsiders:
                    with self.subTest(method=method, path=template):
                        self.assertIn(self.status(method, self.path(template, game), who, body),
                                      (403, 404))
        for game in games:
            self.assertEqual(self.status("GET", "/v1/games/" + game, self.pupil), 200)

    def test_no_action_leads_out_of_a_profile(self):
        theirs = self.start(self.other, pgn="1. e4 *")["id"]
        own = "/v1/games/" + self.start(self.pupil, opponent="human")["id"]
        for action, subject, status in [
                ("resume", theirs, 404), ("delete", theirs, 404), ("switch-profile", "B", 403),
                ("revoke", "B", 403), ("rename-profile", "B", 403), ("add-profile", "", 403),
                ("delete-profile", "B", 403), ("welcome", "", 403), ("settings", "", 403)]:
            body = {"action": action, "subject": subject}
            self.assertEqual(self.status("POST", own + "/actions", self.pupil, body), status,
                             action)
        for method, path in (("GET", own + "/lists/profiles"), ("POST", own + "/links/cards"),
                             ("POST", own + "/links/profile-link"), ("GET", "/v1/stats?profile=B"),
                             ("GET", "/v1/board?profile=B"), ("GET", "/v1/events?profile=B")):
            self.assertEqual(self.status(method, path, self.pupil), 403, path)
        self.assertEqual(self.status("POST", "/v1/games", self.pupil, {"profile": "B"}), 403)
        self.assertEqual(self.status("GET", "/v1/games/" + theirs, self.other), 200)

    def test_no_action_leads_a_guest_out_of_the_game(self):
        made = self.finished_game()
        game = "/v1/games/" + made["id"]
        for who in bearer(made["seats"]["white"]), bearer(made["watch"]):
            for action in "new position learn train play-from-here explorer delete".split():
                body = {"action": action, "subject": made["id"]}
                self.assertEqual(self.status("POST", game + "/actions", who, body), 403, action)
            self.assertEqual(self.status("POST", game + "/forms/new", who), 403)


class Limits(CallersTest):
    def assert_only_the_pupil_is_over(self, method, path, body=None):
        self.assertEqual(self.status(method, path, self.pupil, body), 429)
        for who in self.other, OWNER:
            self.assertLess(self.status(method, path, who, body), 300)

    def test_streams_of_ones_guests_count_together_and_apart_from_ones_own(self):
        first, second = (self.start(self.pupil, opponent="remote") for _ in range(2))
        for _ in range(64):
            self.events(f"/v1/games/{first['id']}/events", bearer(first["watch"]))
        self.assertEqual(
            self.status("GET", f"/v1/games/{second['id']}/events", bearer(second["watch"])), 429)
        for _ in range(64):
            self.events(f"/v1/games/{first['id']}/events", self.pupil)
        self.assert_only_the_pupil_is_over("GET", "/v1/events")

    def test_searches(self):
        for _ in range(4):
            self.start(self.pupil, white="hard", black="hard")
        self.assert_only_the_pupil_is_over("POST", "/v1/analysis", {"depth": 1})

    def test_the_store(self):
        body = b" " * (256 * 1024 - 2) + b"{}"
        statuses = [self.request("POST", "/v1/position", body, self.pupil).status
                    for _ in range(129)]
        self.assertEqual((statuses[126], statuses[128]), (200, 429))
        self.assert_only_the_pupil_is_over("POST", "/v1/position", body)
