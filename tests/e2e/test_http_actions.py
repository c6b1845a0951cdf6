"""Actions, forms, lists and clocks."""
import time

from harness import PATIENCE
from openapi import DocumentedTest

PGN = {"Content-Type": "application/x-chess-pgn"}


class ActionTest(DocumentedTest):
    def act(self, status, game, action, query="", **more):
        return self.expect(status, "POST", f"{game}/actions{query}", {"action": action, **more})

    def played(self, *moves, **settings):
        game = self.new_game(opponent="human", **settings)
        for move in moves:
            self.act(200, game, "move", subject=move)
        return game


class Actions(ActionTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def test_undo_is_redone_and_never_reaches_past_an_earlier_position(self):
        game = self.played("e4", "e5")
        self.assertEqual(self.act(409, game, "undo", ply=1)["code"], "earlier_position")
        self.assertEqual(self.act(409, game, "redo")["code"], "nothing_to_redo")
        self.assertEqual(self.act(200, game, "undo")["ply"], 1)
        self.assertEqual(self.act(409, game, "redo", revision=1)["code"], "stale_revision")
        self.assertEqual(self.act(200, game, "redo")["moves"][1]["san"], "e5")

    def test_an_analysis_stays_at_the_position_last_asked_for_and_a_game_does_not(self):
        game = self.played("e4", "e5", "Nf3")
        self.expect(200, "GET", game + "?ply=1")
        self.assertEqual(self.expect(200, "GET", game)["ply"], 3)
        self.act(200, game, "analyse", ply=2)
        self.assertEqual(next(self.events(game + "/events"))["ply"], 2)
        self.expect(200, "GET", game + "?ply=1")
        self.assertEqual(self.expect(200, "GET", game)["ply"], 1)
        self.act(200, game, "game", ply=1)
        self.assertEqual(self.expect(200, "GET", game)["ply"], 3)

    def test_a_draw_is_offered_declined_and_agreed(self):
        game = self.played("e4")
        self.assertEqual(self.act(409, game, "decline")["code"], "no_offer")
        states = self.events(game + "/events")
        next(states)
        self.act(200, game, "draw")
        self.assertEqual(next(states)["offer"], {"kind": "draw", "by": "black"})
        self.assertIsNone(self.act(200, game, "decline")["offer"])
        self.act(200, game, "draw")
        self.assertEqual(self.act(200, game, "draw")["reason"], "agreement")

    def test_wait_answers_once_the_computer_has_weighed_an_offer(self):
        game = self.new_game(difficulty="easy", fen="rq2k3/8/8/8/8/8/8/4K3 w - - 0 40")
        self.expect(200, "POST", game + "/moves?wait=true", {"move": "Kd2"})
        state = self.act(200, game, "draw", "?wait=true&view=true")
        self.assertEqual((state["result"], state["offer"], state["thinking"]), ("*", None, False))
        self.assertIn("draw", state["view"]["news"])

    def test_a_resignation_enters_the_record(self):
        self.assertEqual(self.act(409, self.played(), "resign")["code"], "not_started")
        game = self.played("e4", "e5")
        self.assertEqual(self.act(200, game, "resign")["result"], "0-1")
        self.assertEqual(self.expect(200, "GET", "/v1/stats")[0]["black"], 1)

    def test_a_form_follows_its_values_and_opens_a_game(self):
        game = self.played("e4")

        def fields(**values):
            form = self.expect(200, "POST", game + "/forms/new", {"values": values})
            return {field["name"] for field in form["fields"] if field["enabled"]}

        self.assertEqual(fields(opponent="computer", clock="other") - fields(),
                         {"difficulty", "personality", "time"})
        values = {"opponent": "computer", "colour": "black", "difficulty": "easy"}
        answer = self.request("POST", game + "/actions?wait=true",
                              {"action": "new", "values": values})
        self.assertEqual((answer.status, answer.body["ply"]), (201, 1))
        self.assertEqual(self.expect(200, "GET", answer.headers["Location"]), answer.body)
        self.assertEqual(self.expect(200, "GET", game)["moves"][0]["san"], "e4")

    def test_resuming_an_open_game_keeps_its_followers_and_its_clocks(self):
        timed, other = self.played("e4", clock="5+0"), self.played("d4")
        states = self.events(timed + "/events")
        before = next(states)
        resumed = self.act(201, other, "resume", subject=before["id"])
        self.assertEqual((resumed["id"], resumed["clock"]["running"]), (before["id"], "black"))
        self.act(200, timed, "move", subject="e5", revision=resumed["revision"])
        self.assertTrue(any(state["ply"] == 2 for state in states))

    def test_a_deleted_game_is_gone_for_all(self):
        mine, other = self.played("e4"), self.played("d4")
        for game, status in (other, 200), (mine, 201):
            states = self.events(game + "/events")
            self.act(status, mine, "delete", subject=next(states)["id"])
            self.assertEqual(list(states), [])
            self.expect(404, "GET", game)

    def test_a_list_is_paged_and_leaves_out_blank_games(self):
        ids = [self.played("e4").split("/")[-1] for _ in range(3)]
        blank = self.new_game()
        first = self.expect(200, "GET", blank + "/lists/games?limit=2")
        rest = self.expect(200, "GET", f"{blank}/lists/games?after={first['next']}")
        self.assertEqual([row["id"] for row in first["rows"] + rest["rows"]], ids[::-1])
        self.assertEqual(len(self.expect(200, "GET", "/v1/games")["games"]), 3)

    def test_what_is_wrong_is_refused_and_changes_nothing(self):
        game = self.played("e4")
        before = self.expect(200, "GET", game)
        for status, action, more in [
                (404, "none", {}), (404, "flip", {}), (404, "games", {}), (422, "move", {}),
                (400, "resume", {}), (400, "delete", {}), (404, "resume", {"subject": "none"}),
                (400, "resign", {"ply": -1}), (400, "new", {"values": {"variant": 1}}),
                (400, "new", {"values": {"variant": "draughts"}}), (400, "new", {"values": []}),
                (400, "new", {"values": {str(i): "" for i in range(65)}}),
                (403, "settings", {"values": {"ui.language": "ko"}})]:
            with self.subTest(action=action, more=str(more)[:40]):
                self.act(status, game, action, **more)
        self.expect(400, "POST", game + "/actions", b"1. e4 *", PGN)
        self.expect(400, "GET", game + "/lists/games?after=x")
        self.expect(404, "GET", game + "/lists/none")
        self.expect(404, "POST", game + "/forms/none")
        self.assertIn("MINUTES+SECONDS",
                      self.expect(400, "POST", "/v1/games", {"clock": "fast"})["detail"])
        self.assertEqual(self.expect(200, "GET", game), before)


class Launch(ActionTest):
    def test_a_file_of_several_games_is_offered_first(self):
        self.serve("--pgn", str(self.write("two.pgn", "1. e4 *\n\n[White \"B\"]\n\n1. d4 *\n")))
        game = "/v1/games/" + self.expect(200, "GET", "/v1/board")["game"]
        first = self.expect(200, "GET", game + "/first-action")
        listed = self.expect(200, "GET", f"{game}/lists/{first['name']}")
        state = self.act(201, game, listed["row_actions"][0]["name"],
                         subject=listed["rows"][1]["id"])
        self.assertEqual(state["moves"][0]["san"], "d4")
        self.assertEqual(self.expect(200, "GET", "/v1/board")["game"], state["id"])


class Clocks(ActionTest):
    def black_time(self, game):
        return self.expect(200, "GET", game)["clock"]["black"]

    def test_every_state_has_the_time_left_as_it_is_sent(self):
        self.serve()
        game = self.played("e4", clock="5+0")
        before = self.black_time(game)
        time.sleep(0.05)
        self.assertLess(self.black_time(game), before - 40)

    def test_a_flag_falls_and_is_stored_with_nobody_asking(self):
        self.serve("--set", "http.game_timeout=1")
        self.played("e4", clock="0.05+0")
        deadline = time.monotonic() + PATIENCE
        while self.expect(200, "GET", "/v1/games")["games"][0]["reason"] != "timeout":
            self.assertLess(time.monotonic(), deadline, "the flag never fell")
            time.sleep(0.1)

    def test_stopping_stores_the_time_used(self):
        self.serve()
        game = self.played("e4", clock="5+0")
        time.sleep(1)
        before = self.black_time(game)
        self.stop()
        self.serve()
        self.assertLessEqual(self.black_time(game), before)

    def test_the_clocks_stop_in_a_game_that_is_left_for_another(self):
        self.serve()
        began = time.monotonic()
        game = self.played("e4", clock="5+0")
        self.act(201, game, "learn")
        self.expect(200, "GET", "/healthz")
        time.sleep(1)
        used = 300 - self.black_time(game) / 1000
        self.assertLess(used, time.monotonic() - began - 0.9)
