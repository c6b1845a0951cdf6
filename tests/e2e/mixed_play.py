"""A seeded mix of all that clients do, for the soak benchmark and its short form."""
import json
import random
from collections import Counter, deque
from contextlib import closing
from http.client import HTTPConnection

from bad_clients import (OPEN_BODY, OPEN_HEADER, REFUSED_BODY, BadClient, WatchedServerTest,
                         request_bytes)
from harness import FOOLS_MATE, PATIENCE

VARIANTS = ["chess", "chess960", "ultima"]
LEVELS = ["beginner", "easy"]
LANGUAGES = ["en", "ko"]
PGN = {"Content-Type": "application/x-chess-pgn"}
GAMES_AT_ONCE, MOST_BAD_CLIENTS, MOST_SET_ASIDE = 12, 40, 2000


class MixedPlay(WatchedServerTest):
    """Each activity checks the status of every answer."""

    def begin(self, seed):
        self.serve()
        self.random = random.Random(seed)
        self.done = Counter()
        self.requests = 0
        self.games = deque()
        self.set_aside = deque(maxlen=MOST_SET_ASIDE)
        self.bad_clients = deque()
        self.addCleanup(self.dismiss_bad_clients)
        self.lessons = [each["id"] for each in self.call(200, "GET", "/v1/lessons")]
        self.personalities = {
            variant: [each["name"]
                      for each in self.call(200, "GET", f"/v1/personalities?variant={variant}")]
            for variant in VARIANTS}
        self.start_game()
        self.weights = {
            self.play_move: 400, self.start_game: 20, self.undo: 20, self.follow: 20,
            self.come_back: 10, self.copy_by_pgn: 10, self.browse: 30, self.take_lesson: 10,
            self.ask_wrongly: 30, self.analyse: 10, self.watch_computers: 3, self.stall: 5,
            self.vanish: 10, self.ask_for_hint: 1, self.review: 0.5}

    def act(self, activity=None):
        activity = activity or self.random.choices(*zip(*self.weights.items()))[0]
        activity()
        self.done[activity.__name__] += 1

    def call(self, wanted, method, path, body=None, headers=None):
        """`wanted` is a status, or a tuple of them."""
        language = {"Accept-Language": self.random.choice(LANGUAGES)}
        answer = self.request(method, path, body, language | (headers or {}))
        self.requests += 1
        self.assertIn(answer.status, wanted if isinstance(wanted, tuple) else (wanted,),
                      f"{method} {path} {body}: {answer.body}")
        return answer.body

    def create(self, body, headers=None):
        return "/v1/games/" + self.call(201, "POST", "/v1/games", body, headers)["id"]

    def any_computer(self, variant):
        return self.random.choice(LEVELS), self.random.choice(self.personalities[variant])

    def any_game(self):
        return self.random.choice(self.games)

    def start_game(self):
        variant = self.random.choice(VARIANTS)
        level, personality = self.any_computer(variant)
        self.games.append(self.create({
            "variant": variant, "difficulty": level, "personality": personality,
            "opponent": self.random.choice(["human", "computer"]),
            "colour": self.random.choice(["white", "black"]),
            "seed": self.random.randrange(10**9)}))
        if len(self.games) <= GAMES_AT_ONCE:
            return
        if self.random.random() < 0.5:
            self.call(204, "DELETE", self.games.popleft())
        else:
            self.set_aside.append(self.games.popleft())

    def play_move(self, game=None):
        game = game or self.any_game()
        state = self.call(200, "GET", game + "?wait=true")
        if state["legal"]:
            move = self.random.choice(state["legal"])[self.random.choice(["uci", "san"])]
            query = self.random.choice(["", "?wait=true", "?wait=true&view=true"])
            self.call(200, "POST", f"{game}/moves{query}",
                      {"move": move, "revision": state["revision"]})

    def undo(self):
        self.call((200, 409), "POST", self.any_game() + "/undo")

    def follow(self):
        game = self.any_game()
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(
                "GET", f"{game}/events?view=true&language={self.random.choice(LANGUAGES)}")
            with connection.getresponse() as stream:
                self.play_move(game)
                latest = self.call(200, "GET", game + "?wait=true")["revision"]
                states = (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))
                self.assertIn(latest, (state["revision"] for state in states))

    def come_back(self):
        """In a long run, most of these games have left memory."""
        self.play_move(self.random.choice(self.set_aside or self.games))

    def copy_by_pgn(self):
        pgn = self.call(200, "GET", self.any_game() + "/pgn")
        self.assertEqual(len(self.call(200, "POST", "/v1/pgn/games", pgn + b"\n" + pgn, PGN)), 2)
        self.call(204, "DELETE", self.create(pgn, PGN))

    def browse(self):
        self.call(200, "GET", self.random.choice([
            "/", "/openapi.json", "/v1/board", "/v1/games", "/v1/stats", "/v1/lessons",
            "/v1/levels", "/v1/personalities", self.any_game() + "?ply=0&view=true"]))

    def take_lesson(self):
        """Tries moves and buttons blindly, and walks away."""
        lesson = self.create({"lesson": self.random.choice(self.lessons)})
        for _ in range(4):
            state = self.call(200, "GET", lesson + "?view=true&wait=true")
            tries = [("/press", {"button": each["name"]})
                     for each in state["view"]["card"]["buttons"]]
            tries += [("/moves", {"move": each["uci"]}) for each in state["legal"][:2]]
            route, body = self.random.choice(tries)
            self.call((200, 409, 422), "POST", lesson + route, body)

    def ask_wrongly(self):
        self.call(*self.random.choice([
            (400, "POST", "/v1/games", b'{"variant": '),
            (400, "POST", "/v1/games", {"personality": "nobody"}),
            (400, "POST", "/v1/analysis", {"depth": 99}),
            (403, "GET", "/v1/games", None, {"Origin": "https://other.example"}),
            (404, "GET", "/v1/games/none/events"),
            (405, "PUT", self.any_game()),
            (413, "POST", "/v1/position", b" " * 300_000),
            (422, "POST", "/v1/position", {"fen": "8/8"}),
            (422, "POST", "/v1/games", b"1. e4 e5 2. Ke3 *", PGN),
            ((409, 422), "POST", self.any_game() + "/moves", {"move": "z9"})]))

    def analyse(self):
        variant = self.random.choice(VARIANTS)
        search = {"variant": variant, "depth": 3, "lines": 2,
                  "personality": self.any_computer(variant)[1]}
        self.assertTrue(self.call(200, "POST", "/v1/analysis", search)["lines"])

    def watch_computers(self):
        variant = self.random.choice(VARIANTS)
        game = self.create({"variant": variant, "white": ":".join(self.any_computer(variant)),
                            "black": ":".join(self.any_computer(variant))})
        for _ in range(3):
            self.call(200, "GET", game + "?wait=true")
        self.call(204, "DELETE", game)

    def ask_for_hint(self):
        game = self.create({"variant": self.random.choice(VARIANTS)})
        self.assertTrue(self.call(200, "GET", game + "/hint")["san"])
        self.call(200, "POST", game + "/press", {"button": "hint"})
        self.call(204, "DELETE", game)

    def review(self):
        game = self.create({"pgn": " ".join(FOOLS_MATE)})
        self.assertEqual(len(self.call(200, "GET", game + "/review")), len(FOOLS_MATE))
        self.call(200, "POST", game + "/press", {"button": "review"})
        self.call(204, "DELETE", game)

    def add_bad_client(self, sent):
        """It stays until newer ones push it out, which in a long run is after its time is up."""
        client = BadClient(self.port, sent)
        self.bad_clients.append(client)
        if len(self.bad_clients) > MOST_BAD_CLIENTS:
            self.bad_clients.popleft().close()
        return client

    def stall(self):
        for client in list(self.bad_clients)[::2]:
            client.trickle()
        self.add_bad_client(self.random.choice([
            b"", OPEN_HEADER, OPEN_BODY, REFUSED_BODY, request_bytes("GET", "/openapi.json") * 20,
            request_bytes("GET", self.any_game() + "/events?view=true")]))

    def vanish(self):
        game = self.any_game()
        client = BadClient(self.port, self.random.choice([
            OPEN_HEADER, OPEN_BODY, request_bytes("POST", "/v1/analysis", {"time": 10}),
            *(request_bytes("GET", game + route)
              for route in ("/events", "?wait=true", "/hint", "/review"))]))
        if self.random.random() < 0.5:
            self.call(200, "GET", "/healthz")  # by when its request has usually been read
        self.random.choice([client.close, client.reset])()

    def dismiss_bad_clients(self):
        while self.bad_clients:
            self.bad_clients.pop().close()

    def come_to_rest(self):
        self.dismiss_bad_clients()
        self.await_baseline()
