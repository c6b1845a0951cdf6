"""Games between people at different boards."""
import json
import re
import signal
import subprocess
import sys
import time
from itertools import takewhile

from harness import FOOLS_MATE, PATIENCE, ROOT
from openapi import DocumentedTest
from server import bearer


class SeatsTest(DocumentedTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def move(self, move, seat, status=200):
        return self.expect(status, "POST", self.game + "/moves", {"move": move}, seat)

    def act(self, action, seat, status=200, **more):
        body = {"action": action} | more
        return self.expect(status, "POST", self.game + "/actions?view=true", body, seat)

    def read(self, seat):
        return self.expect(200, "GET", self.game + "?view=true", None, seat)

    def play_all(self, moves):
        for ply, move in enumerate(moves):
            state = self.move(move, (self.white, self.black)[ply % 2])
        return state


class Guests(SeatsTest):
    def invite(self, **settings):
        made = self.expect(201, "POST", "/v1/games", {"opponent": "remote"} | settings)
        self.game = f"/v1/games/{made['id']}"
        self.white, self.black = bearer(made["seats"]["white"]), bearer(made["seats"]["black"])
        self.watcher = bearer(made["watch"])
        return made

    def test_the_owner_plays_only_the_colour_that_was_asked_for(self):
        self.invite(colour="black")
        self.assertEqual(self.move("e4", None, 409)["code"], "not_your_turn")
        self.move("e4", self.white)
        self.assertEqual(self.move("e5", None)["seat"]["side"], "black")

    def test_nothing_in_the_menu_helps_until_the_end(self):
        self.invite()
        self.play_all(FOOLS_MATE[:3])
        menu = {each["name"] for each in self.read(self.black)["view"]["menu"]}
        self.assertEqual(menu, {"undo", "draw", "resign", "name", "flip", "first", "back", "next",
                                "last", "pgn", "svg", "html", "settings", "help", "quit"})
        for seat in self.black, self.watcher, None:
            for action in "hint", "threat", "review", "analyse", "explorer", "coach-on", "redo":
                self.act(action, seat, 403)
            self.expect(403, "GET", self.game + "/hint", None, seat)
        self.move("Qh4", self.black)
        self.assertEqual(len(self.expect(200, "GET", self.game + "/review", None, self.white)), 4)

    def test_the_links_go_with_the_last_game_that_they_lead_to(self):
        self.invite()
        bystander, games = (self.game, self.black), []
        self.invite()
        for _ in range(3):
            games.append(self.game)
            self.play_all(FOOLS_MATE)
            self.game = "/v1/games/" + self.act("rematch", self.black, 201)["id"]
            self.white, self.black = self.black, self.white
        for game in games:
            self.expect(204, "DELETE", game)
            self.read(self.black)
        self.expect(204, "DELETE", self.game)
        for seat in self.white, self.black, self.watcher:
            self.expect(401, "GET", self.game, None, seat)
        self.expect(200, "GET", bystander[0], None, bystander[1])

    def test_an_ending_stands(self):
        self.invite()
        self.play_all(FOOLS_MATE)
        for seat in self.white, self.black, None:
            self.assertEqual(self.act("undo", seat, 422)["code"], "game_over")
        self.assertEqual(self.read(self.white)["view"]["status"],
                         "Your friend wins by checkmate. 0-1")

    def test_a_takeback_goes_to_before_the_askers_move(self):
        self.invite()
        self.play_all(["e4", "e5"])
        self.act("undo", self.white)
        self.act("undo", self.white, 409)
        self.act("decline", self.black)
        self.assertEqual(self.read(self.white)["view"]["news"], "Your opponent declines.")
        self.act("undo", self.white)
        self.act("undo", self.watcher, 403)
        self.assertEqual(self.act("draw", self.black)["result"], "*")
        self.act("undo", self.white)
        self.assertEqual(self.act("undo", self.black)["ply"], 0)

    def test_a_move_answers_a_takeback(self):
        self.invite()
        self.move("e4", self.white)
        self.act("undo", self.white)
        self.assertIsNone(self.move("e5", self.black)["offer"])

    def test_a_guest_neither_sees_nor_changes_the_owners_notes(self):
        self.invite()
        self.play_all(FOOLS_MATE)
        self.act("analyse", None)
        self.act("comment", None, values={"text": "private"})
        self.act("analyse", self.black)
        self.act("comment", self.black, values={"text": "scribble"})
        own = self.expect(200, "GET", self.game + "/pgn")
        self.assertEqual((b"private" in own, b"scribble" in own), (True, False))
        for seat in self.white, self.black, self.watcher:
            self.assertNotIn(b"private", self.expect(200, "GET", self.game + "/pgn", None, seat))

    def test_a_name_stays_text(self):
        self.invite()
        self.act("name", self.black, 400, values={"name": "\x1b[2J"})
        self.act("name", self.black, values={"name": ' "] <b>민 '})
        self.assertEqual(self.read(self.white)["seat"]["names"]["black"], '"] <b>민')
        self.assertIn('[Black "\\"] <b>민"]', self.expect(200, "GET", self.game + "/pgn").decode())
        [listed] = self.expect(200, "GET", "/v1/games")["games"]
        self.assertEqual(listed["names"]["black"], '"] <b>민')

    def test_the_same_links_play_the_rematch_from_the_other_side(self):
        self.invite(clock="5+3")
        self.play_all(FOOLS_MATE)
        again = self.act("rematch", self.black, 201)
        self.assertEqual(self.read(self.white)["view"]["card"]["title"], "A rematch is waiting")
        self.assertEqual(self.act("rematch", self.white, 201)["id"], again["id"])
        self.assertEqual(self.expect(200, "GET", "/v1/board", None, self.watcher)["game"],
                         again["id"])
        self.game = f"/v1/games/{again['id']}"
        self.assertEqual(self.move("e4", self.black)["clock"]["running"], "black")

    def test_a_player_is_away_without_a_stream(self):
        self.invite()
        seen = self.events(self.game + "/events", self.white)
        self.assertTrue(next(seen)["seat"]["away"]["black"])
        other = self.connect()
        other.request("GET", self.game + "/events", headers=self.black)
        next(state for state in seen if not state["seat"]["away"]["black"])
        other.close()
        self.assertTrue(next(state for state in seen if state["seat"]["away"]["black"]))

    def test_a_flag_falls_with_nobody_there(self):
        self.invite(clock="0.02+0")
        seen = self.events(self.game + "/events", self.watcher)
        self.move("e4", self.white)
        self.assertEqual(next(each for each in seen if each["reason"])["reason"], "timeout")

    def test_every_board_reads_one_clock_which_stops_with_the_server(self):
        made = self.invite(clock="5+0")
        self.move("e4", self.white)
        time.sleep(0.4)
        self.assertLess(self.read(self.watcher)["clock"]["black"], 299_700)
        [terminal] = self.play([], "--resume", made["id"])
        self.assertLess(terminal["clock"]["black"], 299_700)
        self.stop()
        first, second = (self.play([], "--resume", made["id"])[0]["clock"] for _ in range(2))
        self.assertEqual((first, first["running"]), (second, None))
        self.serve()
        clock = self.read(self.black)["clock"]
        self.assertEqual(clock["running"], "black")
        self.assertLessEqual(clock["black"], first["black"])

    def test_no_token_is_stored_logged_or_backed_up(self):
        made = self.invite()
        self.play_all(["e4", "e5"])
        tokens = [each["token"] for each in (*made["seats"].values(), made["watch"])]
        self.expect(404, "GET", "/v1/games/" + tokens[0])
        self.expect(403, "POST", self.game + "/links/seats")
        self.stop()
        backup = self.run_program("games", "--export").stdout
        self.assertIn("1. e4 e5", backup)
        self.assertNotIn("token/", backup)
        for file in self.log_file, *self.store.parent.glob("games.db*"):
            for token in tokens:
                self.assertNotIn(token.encode(), file.read_bytes(), file)


class Profiles(SeatsTest):
    def setUp(self):
        super().setUp()
        self.white, self.black = (bearer(self.ask("profiles", "--add", name)) for name in "AB")

    def challenge(self, **settings):
        wanted = {"opponent": "remote", "peer": "B"} | settings
        made = self.expect(201, "POST", "/v1/games", wanted, self.white)
        self.assertNotIn("seats", made)
        self.game = f"/v1/games/{made['id']}"
        return made["id"]

    def games(self, who):
        return self.expect(200, "GET", "/v1/games", None, who)["games"]

    def test_a_challenge_waits_to_be_accepted(self):
        lesson = self.expect(201, "POST", "/v1/games", {"lesson": ""}, self.black)["id"]
        seen = self.events(f"/v1/games/{lesson}/events?view=true", self.black)
        game = self.challenge(clock="5+3")
        self.assertEqual(self.move("e4", self.white, 409)["code"], "not_started")
        news = next(each["view"]["news"] for each in seen if each["view"]["news"])
        self.assertEqual(news, "Play Chess as Black against A, with the clock 5+3?")
        joined = self.expect(201, "POST", f"/v1/games/{lesson}/actions", {"action": "join"},
                             self.black)
        self.assertEqual((joined["id"], joined["seat"]["side"]), (game, "black"))
        self.play_all(["e4", "e5"])
        self.assertEqual([[each["id"] for each in self.games(who)]
                          for who in (self.white, self.black)],
                         [[game], [game]])

    def test_a_declined_challenge_is_gone(self):
        self.challenge()
        self.act("refuse", self.black)
        self.expect(404, "GET", self.game, None, self.white)
        self.assertEqual(self.games(self.white) + self.games(self.black), [])

    def test_each_keeps_a_finished_game(self):
        game = self.challenge()
        self.act("join", self.black)
        self.play_all(FOOLS_MATE[:3])
        self.expect(403, "DELETE", self.game, None, self.white)
        self.expect(404, "DELETE", self.game, None, self.black)
        self.assertEqual(self.move("Qh4", self.black)["id"], game)
        self.act("analyse", self.black)
        self.act("comment", self.black, values={"text": "mine"})
        self.assertNotIn(b"mine", self.expect(200, "GET", self.game + "/pgn", None, self.white))
        results = [self.expect(200, "GET", "/v1/stats", None, who)
                   for who in (self.white, self.black)]
        self.assertEqual([(row["colour"], row["wins"], row["losses"]) for [row] in results],
                         [("white", 0, 1), ("black", 1, 0)])
        self.expect(204, "DELETE", self.game, None, self.white)
        [kept] = self.games(self.black)
        self.assertIn(b"mine",
                      self.expect(200, "GET", f"/v1/games/{kept['id']}/pgn", None, self.black))

    def test_a_rematch_is_a_challenge(self):
        self.challenge()
        self.act("join", self.black)
        self.play_all(FOOLS_MATE)
        again = self.act("rematch", self.black, 201)
        self.assertEqual((again["seat"]["side"], again["seat"]["waiting"]), ("white", True))
        joined = self.act("rematch", self.white, 201)
        self.assertEqual((joined["id"], joined["seat"]["waiting"]), (again["id"], False))

    def finish(self):
        self.act("join", self.black)
        self.play_all(FOOLS_MATE)

    def rename(self, old, new):
        door = self.new_game(lesson="")
        body = {"action": "rename-profile", "subject": old, "values": {"name": new}}
        self.expect(200, "POST", door + "/actions", body)

    def test_a_deleted_rematch_leaves_its_id_to_the_copy(self):
        first = self.challenge()
        self.finish()
        self.game = "/v1/games/" + self.act("rematch", self.black, 201)["id"]
        self.white, self.black = self.black, self.white
        self.finish()
        self.expect(204, "DELETE", self.game, None, self.white)
        self.game = f"/v1/games/{first}"
        self.assertEqual(self.act("rematch", self.black, 201)["id"], first + "r3")

    def test_a_rename_elsewhere_reaches_the_copy_and_the_rematch(self):
        self.challenge()
        self.act("join", self.black)
        self.play_all(FOOLS_MATE[:3])
        self.run_program("profiles", "--rename", "A", "--to", "Zoe")
        self.move("Qh4", self.black)
        self.assertEqual([len(self.games(who)) for who in (self.white, self.black)], [1, 1])
        self.assertEqual(self.act("rematch", self.black, 201)["seat"]["names"]["black"], "Zoe")

    def test_swapped_names_keep_their_seats(self):
        self.challenge()
        self.act("join", self.black)
        for old, new in ("A", "C"), ("B", "A"), ("C", "B"):
            self.rename(old, new)
        self.assertEqual([self.read(who)["seat"]["side"] for who in (self.white, self.black)],
                         ["white", "black"])

    def test_a_challenge_from_a_later_position_waits_too(self):
        self.game = "/v1/games/" + self.expect(201, "POST", "/v1/games", {"opponent": "human"},
                                               self.white)["id"]
        self.move("e4", self.white)
        self.act("explorer", self.white)
        made = self.act("play-from-here", self.white, 201,
                        values={"opponent": "remote", "peer": "B"})
        self.assertEqual((made["turn"], made["seat"]["waiting"]), ("black", True))
        self.assertFalse(made["view"].get("explorer"))
        self.expect(403, "GET", f"/v1/games/{made['id']}/lists/games-here", None, self.white)

    def test_a_finished_position_is_no_challenge(self):
        wanted = {"opponent": "remote", "peer": "B", "fen": "8/8/4k3/8/8/4K3/8/8 w - - 0 1"}
        self.expect(422, "POST", "/v1/games", wanted, self.white)

    def test_a_game_that_is_never_begun_can_be_left(self):
        self.challenge()
        self.act("join", self.black)
        self.act("refuse", self.black)
        self.assertEqual(self.games(self.black), [])

    def test_the_owner_only_watches_two_others(self):
        game = self.challenge()
        self.act("join", self.black)
        self.move("e4", None, 403)
        self.assertEqual(self.play(["e4"], "--resume", game)[1]["code"], "forbidden")
        self.assertEqual(self.play(["e4"], "--resume", game, "--profile", "A")[1]["ply"], 1)

    def test_a_backup_keeps_a_game_that_goes_on(self):
        game = self.challenge()
        self.act("join", self.black)
        self.play_all(["e4"])
        self.act("undo", self.white)
        backup = self.write("backup.pgn", self.run_program("games", "--export").stdout)
        elsewhere = ("--set", "persistence.store=sqlite",
                     "--set", f"persistence.path={self.home / 'other.db'}")
        self.run_program("games", "--import", backup, *elsewhere)
        before, state = self.play(["e5"], "--resume", game, "--profile", "B", *elsewhere)[:2]
        self.assertEqual(before["offer"], {"kind": "takeback", "by": "white"})
        self.assertEqual((state["ply"], state["seat"]["names"]), (2, {"white": "A", "black": "B"}))

    def test_revoking_cancels_every_link_and_ends_its_streams(self):
        further = bearer(self.ask("profiles", "--link", "B"))
        lent = self.expect(201, "POST", "/v1/games", {"opponent": "remote"}, further)["watch"]
        self.challenge()
        seen = self.events(self.game + "/events", self.black)
        next(seen)
        self.assertEqual(self.ask("profiles", "--revoke", "B")["revoked"], 5)
        for who in self.black, further, bearer(lent):
            self.expect(401, "GET", "/v1/board", None, who)
        self.expect(204, "DELETE", self.game, None, self.white)
        self.assertEqual(list(seen), [])

    def test_a_new_name_keeps_games_and_links(self):
        self.challenge()
        self.act("join", self.black)
        self.play_all(FOOLS_MATE)
        self.assertEqual(self.ask("profiles", "--rename", "B", "--to", "A", status=1)["code"],
                         "bad_request")
        rows = self.ask("profiles", "--rename", "B", "--to", "두리")
        self.assertEqual({row["name"]: row["games"] for row in rows},
                         {"A": 1, "두리": 1, "default": 0})
        self.assertEqual(self.expect(200, "GET", "/v1/board", None, self.black)["profile"], "두리")
        self.assertEqual(self.expect(200, "GET", "/v1/stats", None, self.black)[0]["wins"], 1)

    def test_a_deleted_profile_takes_nothing_of_anothers(self):
        for challenger, peer in (self.white, "B"), (self.black, "A"):
            colour = "white" if peer == "B" else "black"
            for moves in FOOLS_MATE, FOOLS_MATE[:2], [], None:
                wanted = {"opponent": "remote", "peer": peer, "colour": colour}
                self.game = "/v1/games/" + self.expect(201, "POST", "/v1/games", wanted,
                                                       challenger)["id"]
                if moves is not None:
                    self.act("join", self.black if peer == "B" else self.white)
                if moves:
                    self.play_all(moves)
        lent = self.expect(201, "POST", "/v1/games", {"opponent": "remote"}, self.black)["watch"]
        asked = self.run_program("profiles", "--delete", "B", status=2).stderr
        self.assertRegex(asked, "B: Delete .* games, ratings, progress and links")
        self.expect(200, "GET", "/v1/board", None, self.black)

        rows = self.ask("profiles", "--delete", "B", "--yes")
        self.assertEqual({row["name"]: row["games"] for row in rows}, {"A": 4, "default": 0})
        self.assertEqual(sorted(game["result"] for game in self.games(self.white)),
                         ["0-1", "0-1", "1-0", "1-0"])
        [record] = self.expect(200, "GET", "/v1/stats", None, self.white)
        self.assertEqual((record["wins"], record["losses"]), (2, 2))
        for who in self.black, bearer(lent):
            self.expect(401, "GET", "/v1/board", None, who)
        namesake = bearer(self.ask("profiles", "--add", "B"))
        self.assertEqual(self.games(namesake), [])
        self.assertEqual(self.expect(200, "GET", "/v1/stats", None, namesake), [])

    def test_a_profile_in_use_is_not_deleted(self):
        for name, code in ("default", "bad_request"), ("C", "not_found"):
            refusal = self.ask("profiles", "--delete", name, "--yes", status=1)
            self.assertEqual(refusal["code"], code)
        self.game = self.new_game(lesson="", profile="A")
        self.act("delete-profile", None, 400, subject="A")
        self.act("delete-profile", None, subject="B")
        self.expect(401, "GET", "/v1/board", None, self.black)

    def test_the_manuals_bot_plays_whoever_challenges_it(self):
        page = (ROOT / "docs/seat-programs.md").read_text()
        [source] = re.findall(r"```python\n(.*?)```", page, re.S)
        self.assertLessEqual(len(source.splitlines()), 40)
        token = self.black["Authorization"].split()[1]
        bot = subprocess.Popen([sys.executable, self.write("bot.py", source), self.url],
                               env=self.env | {"ROOKERY_TOKEN": token}, stdout=subprocess.PIPE,
                               text=True)
        self.addCleanup(bot.__exit__, None, None, None)
        self.addCleanup(bot.kill)
        self.challenge(fen="6k1/8/8/8/8/r7/r7/6K1 w - - 0 1")
        for state in self.events(self.game + "/events", self.white):
            if state["result"] != "*":
                break
            if state["turn"] == "white" and not state["seat"]["waiting"]:
                self.request("POST", self.game + "/moves",
                             {"move": state["legal"][0]["uci"], "revision": state["revision"]},
                             self.white)
        self.assertEqual(state["result"], "0-1")
        self.assertIn("0-1", bot.stdout.readline())


class Share(DocumentedTest):
    def test_it_makes_its_own_secret_and_lets_no_stranger_in(self):
        self.server = self.converse("share", "--set", "http.host=127.0.0.1", "--set", "http.port=0",
                                    stderr=subprocess.DEVNULL)
        address = self.server.hear().removeprefix("listening on ")
        self.port = int(address.rsplit(":", 1)[1])
        lines = list(takewhile(lambda line: "encrypted" not in line, iter(self.server.hear, None)))
        self.assertGreater(sum("█" in line for line in lines), 12)
        owner = bearer({"token": lines[-1].removeprefix(address + "/#token=")})
        afar = {"X-Forwarded-For": "192.0.2.1"}
        self.expect(200, "GET", "/v1/board")
        self.expect(401, "GET", "/v1/board", None, afar)
        self.assertEqual(self.expect(200, "GET", "/v1/board", None, afar | owner)["caller"],
                         "owner")
        self.assertEqual(json.loads(self.run_program("--json", "profiles", "--add",
                                                     "A").stdout)["url"]
                         .split("/#")[0], address)
        self.server.process.send_signal(signal.SIGINT)
        self.assertEqual(self.server.process.wait(PATIENCE), 0)
        self.assertIsNone(self.ask("profiles", "--link", "A")["url"])
