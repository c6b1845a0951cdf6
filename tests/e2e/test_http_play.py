"""Waiting, events, languages, the log, the queue, stopping and starting again."""
import json
import select

from harness import PATIENCE
from openapi import DocumentedTest

KOREAN = "[가-힣]"
MOST_SEARCHES = 16 + 16 + 64  # workers, spare ones, and the queue


def first(states, **wanted):
    return next(state for state in states if wanted.items() <= state.items())


class Play(DocumentedTest):
    def setUp(self):
        super().setUp()
        self.set_own_level("time = 60")
        self.serve()

    def set_own_level(self, budget):
        self.write(".config/rookery/levels/own.lua",
                   f'return {{ name = "Own", budget = {{ {budget} }} }}')

    def send(self, method, path, body=None):
        """A connection whose answer is still to be read."""
        connection = self.connect()
        connection.request(method, path, body and json.dumps(body))
        return connection

    def test_wait_answers_after_the_computer(self):
        state = self.expect(201, "POST", "/v1/games?wait=true",
                            {"colour": "black", "difficulty": "easy"})
        self.assertEqual((state["ply"], state["thinking"]), (1, False))
        state = self.expect(200, "POST", f"/v1/games/{state['id']}/moves?wait=true", {"move": "e6"})
        self.assertEqual((state["ply"], state["thinking"]), (3, False))

    def test_a_rating_is_a_level_as_text_or_number(self):
        for rating in ("1275", 1275):
            state = self.expect(201, "POST", "/v1/games?wait=true",
                                {"colour": "black", "difficulty": rating})
            self.assertEqual(state["ply"], 1)
        self.assertIn("400 to 2800",
                      self.expect(400, "POST", "/v1/games", {"difficulty": 399})["detail"])

    def test_a_waiting_client_holds_up_nobody_and_an_undo_releases_it(self):
        game = self.new_game(difficulty="own")
        states = self.events(game + "/events")
        waiting = self.send("POST", game + "/moves?wait=true", {"move": "e4"})
        first(states, ply=1, thinking=True)
        self.assertEqual(self.expect(409, "POST", game + "/moves", {"move": "e5"})["code"],
                         "not_your_turn")
        self.assertEqual(select.select([waiting.sock], [], [], 0)[0], [])
        undone = self.expect(200, "POST", game + "/undo")
        self.assertEqual(json.load(waiting.getresponse()), undone)

    def test_events_follow_a_game_until_it_is_deleted(self):
        game = self.new_game(difficulty="easy")
        states = self.events(game + "/events")
        self.assertEqual(next(states), self.expect(200, "GET", game))
        moved = self.expect(200, "POST", game + "/moves", {"move": "e4"})
        self.assertEqual(next(states), moved)
        self.assertFalse(first(states, ply=2)["thinking"])
        self.expect(204, "DELETE", game)
        self.assertEqual(list(states), [])

    def test_a_game_is_shared_with_the_terminal(self):
        started = self.play(["e4"], "--opponent", "human")[-1]
        game = f"/v1/games/{started['id']}"
        states = self.events(game + "/events")
        self.assertEqual(next(states), started)
        self.expect(200, "POST", game + "/moves", {"move": "e5"})
        self.play(["Nf3"], "--resume", started["id"])
        self.assertEqual(first(states, ply=3)["moves"][-1]["san"], "Nf3")
        self.run_program("games", "--delete", started["id"])
        self.assertEqual(list(states), [])
        self.expect(404, "GET", game)

    def test_each_request_has_its_language(self):
        game = self.new_game(opponent="human")
        for query, accepted, language in [("", "ko-KR,ko;q=0.9,en;q=0.8", "ko"),
                                          ("", "ko;q=0.5, en", "en"), ("", "fr, ko;q=0.1", "ko"),
                                          ("", "fr", "en"), ("?language=ko", "en", "ko")]:
            with self.subTest(query=query, accepted=accepted):
                answer = self.request("POST", f"{game}/moves{query}", {"move": "e2e5"},
                                      {"Accept-Language": accepted})
                self.assertEqual(answer.headers["Content-Language"], language)
                check = self.assertRegex if language == "ko" else self.assertNotRegex
                check(answer.body["detail"], KOREAN)
        state = next(self.events(game + "/events?view=true&language=ko"))
        self.assertRegex(state["view"]["status"], KOREAN)
        self.assertNotRegex(self.expect(200, "GET", game + "?view=true")["view"]["status"], KOREAN)
        self.assertRegex(self.expect(404, "GET", "/none?language=ko")["detail"], KOREAN)

    def test_a_pgn_file_keeps_its_own_encoding(self):
        file = '1. d4 *\n\n[White "김민수"]\n\n1. e4 {좋은 수} *\n'.encode("cp949")
        raw = {"Content-Type": 'application/x-chess-pgn; charset="cp949"'}
        self.assertIn("김민수", self.expect(200, "POST", "/v1/pgn/games", file, raw)[1]["title"])
        state = self.expect(201, "POST", "/v1/games?pgn_game=2&view=true", file, raw)
        self.assertEqual(state["view"]["moves"][0]["comment"], "좋은 수")
        self.assertIn('"김민수"', self.expect(200, "GET", f"/v1/games/{state['id']}/pgn").decode())

    def test_a_board_opens_a_file_once_and_in_the_encoding_chosen(self):
        file = '[White "Иванов"]\n1. c4 *'.encode("cp1251")
        raw = {"Content-Type": "application/x-chess-pgn"}
        opening = f"{self.new_game()}/actions?action=open-game&subject=1"
        [misread] = {self.expect(201, "POST", opening, file, raw)["id"] for _ in range(2)}
        chosen = {"action": "encoding", "values": {"encoding": "windows-1251"}}
        state = self.expect(201, "POST", f"/v1/games/{misread}/actions", chosen)
        self.assertIn('"Иванов"', self.expect(200, "GET", f"/v1/games/{state['id']}/pgn").decode())

    def test_one_log_line_for_each_request(self):
        self.expect(200, "GET", "/v1/games?profile=private")
        self.expect(404, "GET", "/two%0Alines")
        self.stop()
        listed, missing = self.log_file.read_text().splitlines()
        self.assertRegex(listed, r"^[-\d]+T[:\d]+Z 127\.0\.0\.1 GET /v1/games 200 \d+\.\dms$")
        self.assertIn(" GET /two%0Alines 404 ", missing)

    def test_a_full_queue_refuses_searches_and_nothing_else(self):
        game = self.new_game(difficulty="easy")
        lesson = self.new_game(lesson="rook")
        played = self.new_game(pgn="1. e4 *")
        searches = {each.sock: each for each in (self.send("POST", "/v1/analysis", {"time": 10})
                                                 for _ in range(MOST_SEARCHES + 1))}
        refused = searches[select.select(searches, [], [], PATIENCE)[0][0]].getresponse()
        self.assertEqual((refused.status, refused.getheader("Retry-After")), (503, "1"))
        self.assertEqual(self.expect(503, "POST", game + "/moves", {"move": "e4"})["code"], "busy")
        self.expect(503, "POST", "/v1/games", {"colour": "black"})
        self.expect(503, "POST", game + "/press", {"button": "hint"})
        self.expect(200, "POST", lesson + "/press", {"button": "hint"})
        for question in "/hint", "/review":
            self.expect(503, "GET", game + question)
        self.assertEqual(self.expect(200, "GET", game)["ply"], 0)
        for path in game, lesson:
            self.expect(503, "POST", path + "/actions",
                        {"action": "new", "values": {"colour": "black"}})
        self.expect(200, "POST", played + "/actions", {"action": "resign"})
        self.assertEqual(len(self.expect(200, "GET", "/v1/games")["games"]), 1)

        # A client that leaves takes its search with it.
        for connection in searches.values():
            connection.close()
        self.assertTrue(any(self.request("POST", "/v1/analysis", {"depth": 1}).status == 200
                            for _ in range(100)))

    def test_sigterm_ends_streams_and_answers_those_who_wait(self):
        game = self.new_game(difficulty="own")
        states = self.events(game + "/events")
        waiting = self.send("POST", game + "/moves?wait=true", {"move": "e4"})
        first(states, thinking=True)
        self.stop()
        self.assertEqual(list(states), [])
        self.assertEqual(waiting.getresponse().status, 503)

    def test_the_computer_moves_after_a_restart(self):
        game = self.new_game(difficulty="own")
        self.assertTrue(self.expect(200, "POST", game + "/moves", {"move": "e4"})["thinking"])
        self.server.process.kill()
        self.server.process.wait()
        self.set_own_level("depth = 1")
        self.serve()
        state = self.expect(200, "GET", game + "?wait=true")
        self.assertEqual((state["moves"][0]["san"], state["ply"]), ("e4", 2))
