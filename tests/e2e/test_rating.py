"""Which games change a rating, and that nothing takes a change back."""
import sqlite3
from contextlib import closing
from subprocess import DEVNULL

from harness import FOOLS_MATE, TWO_PEOPLE, ProgramTest
from rated import AGAINST_FOOLISH, FOOLISH, WIN
from server import ServerTest

RISES = "Your rating rises from 1000 to 1175. It is still provisional."
FALLS = "Your rating falls from 1000 to 825."


class RatedTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write(".config/rookery/levels/foolish.lua", FOOLISH)

    def said(self, lines, *args):
        return self.run_program(*args, typed="".join(f"{line}\n" for line in lines)).stdout

    def ratings(self, *args):
        return [step["rating"] for step in self.ask("progress", *args)[0]["history"]]

    def last_game(self):
        return self.ask("games")[0]["id"]


class Endings(RatedTest):
    def test_a_win_is_said_after_the_result_and_again_when_the_game_is_opened(self):
        self.assertIn(f"checkmate! 0-1\n{RISES}\n", self.said(WIN, *AGAINST_FOOLISH))
        self.assertIn(RISES, self.said([], "--resume", self.last_game()))
        self.assertEqual(self.ratings(), [1175])
        self.assertEqual(self.ratings("--variant", "ultima"), [])
        self.assertEqual(self.ratings("--profile", "guest"), [])

    def test_only_the_first_ending_counts(self):
        self.assertIn(FALLS, self.said(["e5", "resign"], *AGAINST_FOOLISH))
        game = self.last_game()
        said = self.said(["undo", *WIN], "--resume", game)
        self.assertIn("You win by checkmate", said)
        self.assertIn("Only the first ending was rated: from 1000 to 825.", said)
        self.run_program("games", "--delete", game)
        self.assertEqual(self.ratings(), [825])

    def test_help_after_the_end_changes_nothing(self):
        said = self.said([*WIN, "review", "close", "analyse", "game"], *AGAINST_FOOLISH)
        self.assertNotIn("first ending", said + self.said([], "--resume", self.last_game()))
        self.assertEqual(self.ratings(), [1175])

    def test_two_processes_count_one_ending_once(self):
        self.said(["e5"], *AGAINST_FOOLISH)
        boards = [self.converse("--json", "--resume", self.last_game(), stderr=DEVNULL)
                  for _ in range(2)]
        for board in boards:
            board.hear()
        boards[0].ask("resign")
        for line in ["undo", "undo", *WIN]:  # the first may come before it has caught up
            boards[1].ask(line)
        self.assertEqual(self.ask("games")[0]["result"], "0-1")
        self.assertEqual(self.ratings(), [825])

    def test_a_result_waits_for_a_store_that_is_locked(self):
        board = self.converse("--json", *AGAINST_FOOLISH, stderr=DEVNULL)
        board.hear()
        board.ask("e5")
        with closing(sqlite3.connect(self.store, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            self.assertEqual(board.ask("Qh4")["result"], "0-1")
            self.assertEqual(self.ratings(), [])
        board.tell("quit")
        self.assertEqual(board.process.wait(), 0)
        self.assertEqual(self.ratings(), [1175])

    def test_backups_bring_each_result_once_and_take_none_away(self):
        self.said(["e5"], *AGAINST_FOOLISH)
        game = self.last_game()
        early = self.write("early.pgn", self.run_program("games", "--export").stdout)
        self.said(["resign"], "--resume", game)
        late = self.write("late.pgn", self.run_program("games", "--export").stdout)
        self.run_program("games", "--delete", game)
        self.ask("games", "--import", early)
        self.said(["Qh4"], "--resume", game)
        self.assertEqual(self.ratings(), [825])
        self.store.unlink()
        self.said(WIN, *AGAINST_FOOLISH)
        for backup in (late, late, early):
            self.ask("games", "--import", backup)
        self.assertEqual(len(self.ratings()), 2)


class Unrated(RatedTest):
    def assert_unrated(self, said, why):
        self.assertIn(f"Unrated: {why}", said)
        self.assertEqual(self.ratings(), [])

    def test_help_is_said_at_once_and_outlasts_a_restart(self):
        for lines, why in [(["hint"], "you took a hint."), (["threat"], "you asked for the"),
                           (["undo", "redo"], "you took a move back."),
                           (["review", "close"], "you reviewed it"),
                           (["analyse", "game"], "the engine analysed it")]:
            with self.subTest(why):
                self.assert_unrated(self.said(["e5", *lines], *AGAINST_FOOLISH), why)
                self.assert_unrated(self.said(["Qh4"], "--resume", self.last_game()), why)
                self.assertEqual(self.ask("games")[0]["result"], "0-1")

    def test_a_command_about_the_game_is_help_too(self):
        for command in ("hint", "threat", "best", "review"):
            with self.subTest(command):
                self.said(["e5"], *AGAINST_FOOLISH)
                self.ask(command, "--resume", self.last_game())
                self.assert_unrated(self.said(["Qh4"], "--resume", self.last_game()), "")

    def test_an_analysis_without_the_engine_is_no_help(self):
        self.said(["e5", "analyse", "game", "Qh4"], *AGAINST_FOOLISH, "--set", "analysis.lines=0")
        self.assertEqual(self.ratings(), [1175])

    def test_a_backup_remembers_the_help(self):
        self.said(["e5", "hint"], *AGAINST_FOOLISH)
        backup = self.write("backup.pgn", self.run_program("games", "--export").stdout)
        self.store.unlink()
        self.ask("games", "--import", backup)
        self.assert_unrated(self.said(["Qh4"], "--resume", self.last_game()), "you took a hint.")

    def test_the_coach(self):
        self.assert_unrated(self.said(WIN, *AGAINST_FOOLISH, "--set", "ui.coach=true"), "the coach")

    def test_another_start(self):
        said = self.said(["Ra8"], "--difficulty", 400, "--fen", "7k/8/6K1/8/8/8/8/R7 w - - 0 1")
        self.assert_unrated(said, "it does not begin at the usual start.")

    def test_opponents_of_unknown_strength(self):
        for script, text, why in [
                ("levels/foolish", FOOLISH.replace("chess =", "ultima ="), "this opponent has no"),
                ("levels/foolish", FOOLISH.replace("for _", "error() for _"), "the computer's"),
                ("personalities/balanced", 'return { name = "Mine" }', "a personality of your")]:
            with self.subTest(why):
                self.write(".config/rookery/levels/foolish.lua", FOOLISH)
                self.write(f".config/rookery/{script}.lua", text)
                self.assert_unrated(self.said(["e5", "resign"], *AGAINST_FOOLISH), why)

    def test_two_people(self):
        self.assertNotIn("rating", self.said(FOOLS_MATE, *TWO_PEOPLE))
        self.assertEqual(self.ratings(), [])


class EvenMatch(RatedTest):
    def levels(self):
        return [game["names"]["black"] for game in reversed(self.ask("games"))]

    def test_it_follows_the_rating_also_after_a_restart(self):
        self.said(["new difficulty=even", "e4", "resign", "new", "e4", "resign"])
        self.said(["new", "e4"], "--resume", self.last_game())
        self.assertEqual(round(self.ratings()[1] / 50) * 50, 700)
        self.assertEqual(self.levels(), [f"Computer ({level})" for level in (1000, 850, 700)])

    def test_a_rating_that_was_asked_for_stays(self):
        self.said(["e4", "resign", "new", "e4"], "--difficulty", 1000)
        self.assertEqual(self.levels(), ["Computer (1000)"] * 2)

    def test_it_serves_wherever_a_level_does(self):
        self.write(self.settings_file, "[ai]\ndifficulty = even\n")
        self.assertEqual(self.ask("best", "--fen", "k7/8/8/8/8/8/1q6/K7 w - - 0 1")["uci"], "a1b2")
        self.run_program("match", "even", "400", "--games", 2)

    def test_a_level_of_that_name_comes_first(self):
        self.write(".config/rookery/levels/even.lua", FOOLISH)
        self.assertIn("You win", self.said(WIN, "--difficulty", "even", "--colour", "black"))


class Served(RatedTest, ServerTest):
    def finish(self, game):
        self.request("GET", game + "?wait=true")
        for move in WIN:
            self.request("POST", game + "/moves?wait=true", {"move": move})
        return self.request("GET", game + "?view=true").body["view"]["rating"]

    def test_each_profile_has_its_own_and_the_tutors_routes_are_help(self):
        self.serve()
        helped, alone = (self.new_game(difficulty="foolish", colour="black", profile="ann")
                         for _ in range(2))
        self.request("GET", helped + "?wait=true")
        self.assertEqual(self.request("GET", helped + "/hint").status, 200)
        self.assertEqual(self.finish(helped), "Unrated: you took a hint.")
        self.assertEqual(self.finish(alone), RISES)
        self.assertEqual((self.ratings("--profile", "ann"), self.ratings()), ([1175], []))

    def test_the_form_says_whether_the_game_will_be_rated(self):
        self.serve()
        game = self.new_game()
        for values, note in [({"difficulty": "even"}, "Rated, unless"),
                             ({"opponent": "human"}, "Unrated: only games against the computer"),
                             ({"difficulty": "foolish", "variant": "ultima"}, "Unrated: this op")]:
            form = self.request("POST", game + "/forms/new", {"values": values}).body
            self.assertIn(note, form["note"])
            [level] = [field for field in form["fields"] if field["name"] == "difficulty"]
            self.assertEqual(level["choices"][0]["title"], "An even match (1000)")
