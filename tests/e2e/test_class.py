"""A class: its names, assignments, wrong tries, rounds and results."""
import csv
import io
from collections import Counter
from urllib.parse import quote

from harness import FOOLS_MATE
from server import ServerTest

LESSON = """title: {0}
chapter: Trials

[step]
text: Point at e4.
point: e4

[step]
text: Which is it?
ask:
wrong: A bishop
reply: Look again.
right: A rook
reply: So it is.
"""
THEME = "puzzles/chess/mateIn1"


class Class(ServerTest):
    def setUp(self):
        super().setUp()
        for name in "one", "two":
            self.write(f".config/rookery/lessons/{name}.lesson", LESSON.format(name))
        self.begin()

    def begin(self):
        self.serve()
        self.door = self.new_game(lesson="puzzles/chess")

    def call(self, method, path, body=None, pupil=None, status=(200, 201, 204)):
        query = f"{'&' if '?' in path else '?'}profile={quote(pupil)}" if pupil else ""
        answer = self.request(method, path + query, body)
        self.assertIn(answer.status, status, answer.body)
        return answer.body

    def teach(self, action, subject="", status=(200,), **values):
        body = {"action": action, "subject": subject, "values": values}
        answer = self.call("POST", self.door + "/actions?view=true", body, status=status)
        return answer.get("detail") or answer["view"]["news"]

    def enrol(self, count):
        self.teach("add-pupils", names="\n".join(f"Pupil {n + 1}" for n in range(count)))

    def pupils(self):
        return {pupil["name"]: pupil for pupil in self.call("GET", "/v1/class")["pupils"]}

    def games(self):
        return self.call("GET", "/v1/class?live=true")["games"]

    def standings(self):
        """By name: the place, the points, the tie-break and the last round."""
        rows = self.call("GET", "/v1/class?live=true")["standings"]["rows"]
        return {row["id"]: [row["cells"][0], *row["cells"][2:]] for row in rows}

    def act(self, game, side, action):
        return self.call("POST", f"/v1/games/{game['id']}/actions", {"action": action}, game[side])

    def play_out(self, game, moves=FOOLS_MATE):
        """Black wins."""
        for side in "white", "black":
            self.act(game, side, "join")
        self.move(game, moves)

    def move(self, game, moves):
        for ply, move in enumerate(moves):
            self.call("POST", f"/v1/games/{game['id']}/moves", {"move": move},
                      game["black" if ply % 2 else "white"])

    def take_lesson(self, pupil, lesson, *steps):
        """A step is a square, or "!" and a button."""
        path = self.new_game(lesson=lesson, profile=pupil)
        for step in steps:
            body = {"action": step[1:]} if step[0] == "!" else {"action": "move", "subject": step}
            state = self.call("POST", path + "/actions?view=true", body, pupil)
        return state["view"]["card"]

    def test_pasted_names(self):
        pasted = ('\ufeff1. Pupil 10\r\n\r\n2)\u00a0Pupil  2 \n3\t학생\t하나\n4,Pupil 2\n'
                  '"Pupil, 3"; 7up\n' + "x" * 41 + "\nbell\a\ndefault\n5번 학생 둘,")
        news = self.teach("add-pupils", names=pasted)
        self.assertEqual(list(self.pupils()),
                         ["7up", "Pupil 2", "Pupil 10", "Pupil, 3", "학생 둘", "학생 하나"])
        self.assertRegex(news, r"added: 6\..*twice: Pupil 2, default\..*: x{41}, bell")
        for names in " \n1.\n", ",".join(f"n{n}" for n in range(201)):
            self.assertIn("1 to 200", self.teach("add-pupils", names=names, status=(400,)))
        self.assertEqual(len(self.pupils()), 6)

    def test_the_grid_counts_wrong_tries_and_skips(self):
        self.enrol(2)
        self.take_lesson("Pupil 1", "one", "a1", "!hint", "b2", "e4", "!next", "!1", "!2")
        self.take_lesson("Pupil 1", "two", "!skip", "!1")
        first, second = self.pupils().values()
        self.assertEqual(first["lessons"], {
            "one": {"state": "finished", "steps_done": 2, "wrong_tries": 3},
            "two": {"state": "skipped", "steps_done": 0, "wrong_tries": 1}})
        self.assertEqual([first[key] for key in ("lessons_finished", "lessons_skipped")], [1, 1])
        self.assertEqual((second["lessons"], second["wrong_tries"]), ({}, 0))
        rows = self.call("GET", self.door + "/lists/pupil?subject=Pupil+1")["rows"]
        self.assertEqual([row["cells"] for row in rows],
                         [["one", "finished (2/2)", "3"], ["two", "skipped (0/2)", "1"]])

    def opens(self, pupil):
        return self.call("GET", "/v1/board", pupil=pupil)["lesson"]

    def test_assignments_come_first(self):
        self.enrol(2)
        self.assertIsNone(self.opens("Pupil 1"))
        self.teach("assign", task="two")
        self.teach("assign", "Pupil 1", task="one")
        self.teach("assign", "Pupil 1", task=THEME)
        for subject, task in ("", "none"), ("", "puzzles/chess/none"), ("default", "one"):
            self.teach("assign", subject, task=task, status=(404,))
        lessons = self.call("GET", "/v1/lessons", pupil="Pupil 1")
        self.assertEqual([(each["id"], each["next"]) for each in lessons[:2]],
                         [("two", True), ("one", False)])
        self.assertEqual(self.opens("Pupil 1"), "two")
        self.assertIn("Point at e4", self.run_program("--plain", "--profile", "Pupil 2").stdout)
        card = self.take_lesson("Pupil 1", "", "e4", "!next", "!2", "!next", "!next-lesson")
        self.assertEqual(card["lesson"], "one")
        self.teach("unassign", "Pupil 1", task="one")
        self.assertEqual(self.opens("Pupil 1"), THEME)
        self.teach("unassign")
        self.assertEqual([self.opens("Pupil 1"), self.opens("Pupil 2")], [None, None])

    def test_a_theme_is_done_after_five_puzzles(self):
        self.enrol(1)
        self.teach("assign", task=THEME)
        path = self.new_game(lesson=THEME, profile="Pupil 1")
        for done in range(5):
            first = self.call("GET", path + "/lists/puzzles", pupil="Pupil 1")["rows"][0]
            self.assertEqual((first["id"], first["cells"][1]),
                             ("chess/mateIn1", f"{done} of 5 puzzles"))
            for action in "solution", "next":
                self.call("POST", path + "/actions?wait=true", {"action": action}, "Pupil 1")
        self.assertIsNone(self.opens("Pupil 1"))

    def test_the_bye_goes_to_the_lowest(self):
        self.enrol(5)
        self.teach("pair")
        decided, drawn = self.games()
        self.play_out(decided)
        self.play_out(drawn, ["e4", "e5"])
        self.act(drawn, "white", "draw")
        self.act(drawn, "black", "draw")
        self.teach("pair")
        self.assertEqual(self.standings()[decided["white"]][3], "had a bye")

    def test_no_repeat_until_there_is_no_other_way(self):
        """Seven can always play four rounds without one."""
        self.enrol(7)
        pairs, whites, byes = set(), Counter(), []
        for _ in range(4):
            self.teach("pair")
            byes += [name for name, row in self.standings().items() if row[3] == "had a bye"]
            for game in self.games():
                pairs.add(frozenset((game["white"], game["black"])))
                whites[game["white"]] += 1
                self.play_out(game)
        self.assertEqual((len(pairs), len(set(byes))), (12, 4))
        self.assertLessEqual(set(whites.values()), {1, 2, 3})
        self.assertEqual(sum(float(row[1]) for row in self.standings().values()), 16)
        self.teach("attendance", absent="true")
        have_met = pairs.pop()
        for name in have_met:
            self.teach("attendance", name)
        self.teach("pair")
        self.assertEqual([{game["white"], game["black"]} for game in self.games()], [have_met])

    def test_winners_meet_and_results_outlive_games_and_names(self):
        self.enrol(5)
        self.teach("attendance", "Pupil 5")
        self.teach("pair", variant="chess", clock="other", time="7+2")
        first, second = self.games()
        self.assertEqual(first["awaited"], ["white", "black"])
        for game in first, second:
            self.play_out(game)
        pgn = self.call("GET", f"/v1/games/{first['id']}/pgn", pupil=first["white"]).decode()
        for tag in 'Event "Class tournament"', 'Round "1"', 'TimeControl "420+2"':
            self.assertIn(tag, pgn)
        self.call("DELETE", f"/v1/games/{first['id']}", pupil=first["white"])
        self.teach("rename-profile", first["black"], name="Renamed")
        table = self.standings()
        self.assertEqual(table["Renamed"], ["1", "1", "0", "won against " + first["white"]])
        self.assertEqual(table[first["white"]], ["3", "0", "1", "lost to Renamed"])
        self.assertEqual(table["Pupil 5"], ["5", "0", "0", ""])
        self.teach("pair")
        self.assertIn({"Renamed", second["black"]},
                      [{game["white"], game["black"]} for game in self.games()])
        self.teach("start-over")
        self.assertEqual((self.standings(), self.games()), ({}, []))

    def test_a_pupil_who_leaves_gives_up_the_game_in_progress(self):
        self.enrol(2)
        self.teach("pair")
        [game] = self.games()
        self.play_out(game, FOOLS_MATE[:2])
        self.teach("delete-profile", game["white"])
        self.assertEqual(list(self.pupils()), [game["black"]])
        self.assertEqual(self.standings(),
                         {game["black"]: ["1", "1", "0", "won against a former pupil"]})

    def test_rounds_stay_started_over_when_the_teacher_who_did_it_is_deleted(self):
        self.enrol(3)
        self.teach("pair")
        self.teach("start-over")
        self.run_program("profiles", "--profile", "New", "--delete", "default", "--yes")
        self.assertEqual(self.standings(), {})

    def test_unfinished_games_block_nothing(self):
        self.enrol(4)
        self.teach("pair")
        begun, unplayed = self.games()
        self.play_out(begun, FOOLS_MATE[:2])
        self.teach("pair", clock="never", status=(400,))
        self.assertEqual(len(self.games()), 2)
        self.assertIn("Round 2", self.teach("pair", variant="janggi"))
        games = {game["id"]: game["variant"] for game in self.games()}
        self.assertNotIn(unplayed["id"], games)
        self.assertEqual(sorted(games.values()), ["chess", "janggi", "janggi"])
        self.move(begun, FOOLS_MATE[2:])
        self.assertEqual(self.standings()[begun["black"]][1], "1")
        self.teach("attendance", absent="true")
        self.assertIn("two pupils", self.teach("pair", status=(409, 422)))

    def test_results_hold_no_formula(self):
        self.teach("add-pupils", names='=1+1\n학생 "하나"\n＠x')
        self.take_lesson("=1+1", "one", "a1")
        self.teach("pair")
        self.play_out(self.games()[0])
        text = self.call("GET", self.door + "/files/results").decode()
        self.assertTrue(text.startswith('\ufeff"Name",') and text.endswith("\r\n"))
        rows = list(csv.DictReader(io.StringIO(text[1:])))
        self.assertEqual([row["Name"] for row in rows], ["'=1+1", '학생 "하나"', "'＠x"])
        self.assertEqual([(row["Points"], row["Round 1"], row["Chess: one"]) for row in rows], [
            ("0", 'lost to 학생 "하나"', "begun, wrong tries: 1"), ("1", "won against =1+1", ""),
            ("1", "had a bye", "")])

    def back_up(self, name):
        return self.write(name, self.run_program("games", "--export").stdout)

    def test_backups_merge_in_either_order(self):
        self.enrol(2)
        self.teach("assign", task="one")
        self.take_lesson("Pupil 1", "one", "a1")
        self.teach("pair")
        old = self.back_up("old.pgn")
        self.play_out(self.games()[0])
        self.take_lesson("Pupil 1", "one", "a1")
        self.teach("unassign", "Pupil 2")
        new, expected = self.back_up("new.pgn"), (self.pupils(), self.standings())
        for order in (old, new), (new, old):
            self.stop()
            for file in self.store.parent.glob("games.db*"):
                file.unlink()
            for backup in order:
                self.run_program("games", "--import", backup)
            self.begin()
            self.assertEqual((self.pupils(), self.standings()), expected)

    def test_a_pupil_reaches_none_of_it(self):
        self.enrol(2)
        link = self.call("POST", self.door + "/links/profile-link", {"subject": "Pupil 1"})
        own = {"Authorization": "Bearer " + link["links"][0]["token"]}
        game = self.request("POST", "/v1/games", {}, own).headers["Location"]
        calls = [("GET", "/v1/class"), ("GET", game + "/files/results")]
        calls += [("GET", f"{game}/lists/{name}")
                  for name in ("class", "pupil?subject=Pupil+2", "standings", "class-games")]
        for name in "add-pupils", "assign", "unassign", "pair":
            calls.append(("POST", f"{game}/forms/{name}"))
        for method, path in calls:
            self.assertEqual(self.request(method, path, None, own).status, 403, path)
        for name in "add-pupils", "assign", "unassign", "pair", "attendance", "start-over":
            answer = self.request("POST", game + "/actions", {"action": name}, own)
            self.assertEqual(answer.status, 403, name)
