"""Slow, silent and vanishing clients free what they held."""
import resource
import time

from bad_clients import (OPEN_BODY, OPEN_HEADER, REFUSED_BODY, BadClient, WatchedServerTest,
                         request_bytes)
from harness import FOOLS_MATE

WHOLE_REQUEST = request_bytes("GET", "/healthz")
WAYS_TO_LEAVE = {"FIN": BadClient.hang_up, "RST": BadClient.reset}
FEW_FILES, PLACES_TO_WAIT = 64, 24  # half the files are for clients, and three quarters may wait


class ClientTest(WatchedServerTest):
    def setUp(self):
        super().setUp()
        self.write(".config/rookery/levels/endless.lua",
                   'return { name = "Endless", budget = { time = 3600 } }')

    def client(self, sent=b""):
        client = BadClient(self.port, sent)
        self.addCleanup(client.close)
        return client

    def thinking_game(self):
        return self.new_game(difficulty="endless", colour="black")


class Stalling(ClientTest):
    def test_clients_that_stall_are_let_go(self):
        """All at once, so that the test waits out the limits only once."""
        self.serve("--set", "http.timeout=1")
        game = self.new_game(opponent="human")
        for sent in b"", OPEN_HEADER, OPEN_BODY, REFUSED_BODY, WHOLE_REQUEST:
            self.client(sent)
        tricklers = [self.client(sent) for sent in (OPEN_HEADER, OPEN_BODY, REFUSED_BODY)]
        self.client(request_bytes("GET", "/openapi.json") * 400)  # more than the kernel buffers
        self.client(request_bytes("GET", game + "/events?view=true"))
        self.await_baseline(meanwhile=lambda: [each.trickle() for each in tricklers])

    def test_a_wait_has_a_limit_and_a_quiet_stream_has_none(self):
        self.serve("--set", "http.timeout=1")
        game = self.thinking_game()
        connection = self.connect()
        connection.request("GET", game + "/events")
        stream = self.enterContext(connection.getresponse())
        began = time.monotonic()
        waited = self.request("GET", game + "?wait=true")
        self.assertGreater(time.monotonic() - began, 1)
        self.assertEqual((waited.status, waited.body["thinking"]), (200, True))
        self.assertIn(b":\n", stream)
        self.request("DELETE", game)
        stream.read()  # which fails on a stream that was cut off

    def test_a_stream_that_falls_far_behind_is_ended(self):
        self.serve("--set", "http.timeout=3600")
        game = self.new_game(opponent="human", pgn="1. e4 {%s} *" % ("words " * 40_000))
        connection = self.connect()
        connection.request("GET", game + "/events?view=true")
        stream = self.enterContext(connection.getresponse())
        changes = 100  # of 240 kB each
        for _ in range(changes // 2):
            self.assertEqual(self.request("POST", game + "/moves", {"move": "e5"}).status, 200)
            self.assertEqual(self.request("POST", game + "/undo").status, 200)
        self.request("DELETE", game)
        self.assertIn(stream.read().count(b"data:"), range(1, changes))

    def test_idle_games_leave_memory_and_come_back_from_the_store(self):
        """Hints are not stored, which shows whether a game has been away."""
        self.serve("--set", "http.game_timeout=1")
        idle, followed = (self.new_game(pgn=" ".join(FOOLS_MATE[:3])) for _ in range(2))
        before = self.request("GET", idle + "?view=true").body
        self.events(followed + "/events")
        hinted = [self.request("POST", game + "/press?view=true&wait=true", {"button": "hint"}).body
                  for game in (followed, idle)]
        self.assertNotEqual(hinted[1], before)

        # Games leave in the order of their last use, and a lesson cannot come back. Asking for
        # one keeps it, so each try has its own, and leaves it alone for longer.
        def lesson_is_gone_after(seconds):
            lesson = self.new_game(lesson="rook")
            time.sleep(seconds)
            self.request("GET", "/healthz")
            return self.request("GET", lesson).status == 404

        self.assertTrue(any(map(lesson_is_gone_after, (1.1, 2, 4))))
        self.assertEqual(self.request("GET", idle + "?view=true").body, before)
        self.assertEqual(self.request("GET", followed + "?view=true").body, hinted[0])


class Vanishing(ClientTest):
    def serve(self, **options):
        """No time limit comes to the server's aid."""
        super().serve("--set", "http.timeout=3600", **options)

    def test_in_the_middle_of_a_request(self):
        self.serve()
        for way, leave in WAYS_TO_LEAVE.items():
            with self.subTest(way=way):
                for sent in [b"", OPEN_HEADER, OPEN_BODY, REFUSED_BODY, WHOLE_REQUEST] * 10:
                    leave(self.client(sent))
                self.await_baseline()

    def test_a_stream_or_a_wait_frees_its_place_and_the_game_goes_on(self):
        self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (FEW_FILES,) * 2))
        game, quiet = self.thinking_game(), self.new_game(opponent="human")

        def has_room():
            return self.request("GET", quiet + "?wait=true").status == 200

        for way, leave in WAYS_TO_LEAVE.items():
            for route in "/events", "?wait=true":
                with self.subTest(way=way, route=route):
                    clients = [self.client(request_bytes("GET", game + route))
                               for _ in range(PLACES_TO_WAIT)]
                    self.request("GET", "/healthz")
                    self.until(lambda: not has_room(), "the places were never taken")
                    for client in clients:
                        leave(client)
                    self.await_baseline()
                    self.assertTrue(has_room())
        self.assertTrue(self.request("GET", game).body["thinking"])

    def leave_one_place_in_the_queue(self):
        """No worker ever comes free, so only a cancel can empty that place again."""
        games = []
        endless = {"difficulty": "endless", "colour": "black"}
        while (answer := self.request("POST", "/v1/games", endless)).status == 201:
            games.append(answer.headers["Location"])
        self.request("DELETE", games[-1])

    def test_a_search_is_cancelled(self):
        self.serve()
        game = self.new_game(pgn="1. e4 e5 *")
        self.leave_one_place_in_the_queue()

        def is_full():
            return self.request("POST", game + "/press", {"button": "none"}).status == 503

        for way, leave in WAYS_TO_LEAVE.items():
            for request in [("POST", "/v1/analysis", {"time": 10}), ("GET", game + "/hint"),
                            ("GET", game + "/review")]:
                with self.subTest(way=way, request=request):
                    self.assertFalse(is_full())
                    client = self.client(request_bytes(*request))
                    self.until(is_full, "the search was never queued")
                    leave(client)
                    self.await_baseline()
                    self.assertFalse(is_full())
        self.stop()
        self.assertEqual(self.log_file.read_text().count(" 499 "), 6)
