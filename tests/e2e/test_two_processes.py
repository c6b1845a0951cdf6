"""Two programs on one game, and a stop in the midst of work."""
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from copy import copy

from harness import FOOLS_MATE, SCHOLARS_MATE, TWO_PEOPLE, ProgramTest
from server import ServerTest
from terminal import ScreenTest

DELETED = "deleted from the store"
ENDLESS = 'return { name = "Own", budget = { time = 3600 } }'


def sans(state):
    return [move["san"] for move in state["moves"]]


def reach(states, revision):
    return next(state for state in states if state["revision"] >= revision)


class LineMode(ProgramTest):
    def setUp(self):
        super().setUp()
        self.game = self.play([], *TWO_PEOPLE)[0]["id"]
        self.watcher = self.converse("--resume", self.game, stderr=subprocess.STDOUT)
        self.hear_until("White to move.")

    def hear_until(self, words):
        heard = ""
        while words not in heard:
            heard += self.watcher.hear() + "\n"
        return heard

    def test_a_move_an_undo_and_a_deletion_are_said(self):
        self.play(["e4"], "--resume", self.game)
        self.assertIn("White pawn from e2 to e4.", self.hear_until("changed elsewhere"))
        self.play(["undo"])
        self.hear_until("One move is taken back.")
        self.run_program("games", "--delete", self.game)
        self.hear_until(DELETED)

    def test_a_move_that_was_replaced_unseen_is_said(self):
        self.play(["e4"], "--resume", self.game)
        self.hear_until("e2 to e4")
        self.watcher.process.send_signal(signal.SIGSTOP)
        self.play(["undo", "d4", "d5"])
        self.watcher.process.send_signal(signal.SIGCONT)
        self.assertIn("One move is taken back.\nWhite pawn from d2 to d4.\n",
                      self.hear_until("d7 to d5"))

    def test_the_result_is_said(self):
        self.play(FOOLS_MATE, "--resume", self.game)
        self.hear_until("0-1")


class FullScreen(ScreenTest):
    def test_a_move_an_undo_and_a_deletion_appear(self):
        game = self.play([], *TWO_PEOPLE)[0]["id"]
        terminal = self.launch("--resume", game)
        self.play(["e4"], "--resume", game)
        terminal.expect_square("e4", "P")
        self.play(["undo"])
        terminal.expect_square("e2", "P")
        self.run_program("games", "--delete", game)
        terminal.expect("not being saved")


class Servers(ServerTest):
    def test_of_two_moves_at_once_one_wins_and_both_streams_show_it(self):
        self.serve()
        servers = [copy(self), self]
        self.serve()
        game = self.new_game(opponent="human")
        streams = [server.events(game + "/events") for server in servers]
        threads = self.enterContext(ThreadPoolExecutor(2))
        for revision, file in enumerate("aabbccdd", 1):
            moves = [file + rank for rank in ("34" if revision % 2 else "65")]
            requests = [threads.submit(server.request, "POST", game + "/moves",
                                       {"move": move, "revision": revision})
                        for server, move in zip(servers, moves)]
            statuses = [request.result().status for request in requests]
            self.assertEqual(sorted(statuses), [200, 409])
            for states in streams:
                shown = sans(reach(states, revision + 1))
                self.assertEqual(shown[revision - 1:], [moves[statuses.index(200)]])

    def test_a_stream_shows_an_undo(self):
        self.serve()
        played = self.play(["e4", "e5"], *TWO_PEOPLE)[-1]
        states = self.events(f"/v1/games/{played['id']}/events")
        undone = self.play(["undo"])[-1]
        self.assertEqual(reach(states, undone["revision"]), undone)

    def test_the_slower_computer_gives_way(self):
        self.write(".config/rookery/levels/own.lua", ENDLESS)
        self.serve()
        game = self.new_game(difficulty="own")
        states = self.events(game + "/events")
        thinking = self.request("POST", game + "/moves", {"move": "e4"}).body
        self.assertTrue(thinking["thinking"])

        self.env["XDG_CONFIG_HOME"] = str(self.home / "quick")
        self.write("quick/rookery/levels/own.lua", ENDLESS.replace("time = 3600", "depth = 1"))
        answered = self.play([], "--resume", thinking["id"])[-1]
        self.assertEqual((answered["ply"], answered["thinking"]), (2, False))
        self.assertEqual(reach(states, answered["revision"]), answered)
        self.stop()
        self.assertEqual(self.play([], "--resume", thinking["id"]), [answered])

    def test_sigterm_amid_searches_and_advice_stores_no_late_move(self):
        self.write(".config/rookery/levels/own.lua", ENDLESS)
        self.serve()
        games = []
        for button, settings, moves in [("review", {"opponent": "human"}, SCHOLARS_MATE),
                                        ("hint", {"opponent": "human"}, ["d4", "d5"]),
                                        ("coach-on", {"difficulty": "own"}, [])]:
            game = self.new_game(**settings)
            games.append(game)
            for move in moves:
                self.request("POST", game + "/moves", {"move": move})
            self.assertEqual(self.request("POST", game + "/press", {"button": button}).status, 200)
        self.request("POST", game + "/moves", {"move": "e4"})
        games.append(self.new_game(difficulty="own", colour="black"))
        self.stop()
        self.serve()
        self.assertEqual([self.request("GET", game).body["ply"] for game in games], [7, 2, 1, 0])
