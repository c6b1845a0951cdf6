"""The server's computer plays on with nobody asking, and shares its workers."""
import time

from bad_clients import WatchedServerTest


class Unattended(WatchedServerTest):
    def setUp(self):
        super().setUp()
        self.set_own_level("time = 3600")

    def set_own_level(self, budget):
        self.write(".config/rookery/levels/own.lua",
                   f'return {{ name = "Own", budget = {{ {budget} }} }}')

    def listed(self, path):
        """A list, unlike a request for the game, does not open it."""
        games = self.request("GET", "/v1/games").body["games"]
        return next((game for game in games if path.endswith(game["id"])), {"ply": 0})

    def restart(self):
        self.server.process.kill()
        self.server.process.wait()
        self.set_own_level("depth = 1")
        self.serve()

    def test_two_computers_outlast_the_time_for_idle_games(self):
        self.set_own_level("time = 0.4")
        self.serve("--set", "http.game_timeout=1")
        game = self.new_game(white="own", black="own")
        self.until(lambda: self.listed(game)["ply"] >= 7, "the game has stopped")

    def test_games_go_on_after_a_crash(self):
        self.serve()
        exhibition = self.new_game(white="own", black="own")
        timed = self.new_game(difficulty="own", clock="60+0")
        self.request("POST", timed + "/moves", {"move": "d4"})
        self.restart()
        self.until(lambda: self.listed(exhibition)["ply"] >= 6, "the game has stopped")
        self.until(lambda: self.listed(timed)["ply"] == 2, "there is no reply")
        # The clock of a person who has not come back stands still.
        time.sleep(2)
        self.assertGreater(self.request("GET", timed).body["clock"]["white"], 3_600_000 - 2000)

    def test_a_game_that_was_left_at_another_board_rests(self):
        pgn = self.write("paused.pgn", "1. c4 c5 *")
        board = self.converse("--json", "--pgn", str(pgn), "--white", "own", "--black", "own")
        self.until(lambda: self.ask("games"), "the game was not stored")
        board.process.kill()
        board.process.wait()
        before = self.ask("games")
        self.assertEqual(before[0]["ply"], 2)
        self.serve()
        game = self.new_game(white="own", black="own")
        self.restart()
        self.until(lambda: self.listed(game)["ply"] >= 6, "the game has stopped")
        self.assertEqual(self.ask("games"), before)

    def test_a_short_search_does_not_wait_for_long_ones(self):
        self.serve()
        for _ in range(16):
            self.new_game(difficulty="own", colour="black")
        game = self.new_game(difficulty="easy")
        state = self.request("POST", game + "/moves?wait=true", {"move": "d4"}).body
        self.assertEqual(state["ply"], 2)
