"""Names of openings, searching the saved games, and the explorer."""
import json
import shutil
import unittest

from faults import Locked, ReadOnlyFolder, query
from harness import ROOT, TWO_PEOPLE, ProgramTest
from server import ServerTest

OPENINGS = """{ Names of our own making. }
[ECO "Z01"]
[Opening "Porch"]

1. e4 *

[ECO "Z02"]
[Opening "Porch"]
[Variation "cat flap"]

1. e4 e5 2. Nf3
Nc6 *

[ECO "Z03"]
[Opening "A second name"]

1. Nf3 Nc6 2. e4 e5 *

[ECO "Z04"]
[Opening "QGD"]
[Variation "attic"]

1. d4 d5 2. c4 e6 *
"""
GAMES = """[Event "Harbour Open"]
[Date "1999.03.??"]
[White "Müller, Åsa"]
[Black "Кот, Иван"]
[WhiteElo "1912"]
[BlackElo "?"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. d4) 1-0

[Event "100% Blitz"]
[White "O'Lark, Bo"]
[Black "Müller, Åsa"]

1. Nf3 Nc6 2. e4 e5 3. Bb5 a6 1-0

[Event "Harbour Open"]
[White "김하늘"]
[Black "Muller,Asa"]

1. e4 c5 0-1

[Event "?"]
[StudyName "Pawn walks"]
[ChapterName "To and fro"]

1. Nf3 Nf6 2. Ng1 Ng8 3. d4 *

[White "Müller, Åsa"]
[Black "O'Lark, Bo"]

1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 1/2-1/2
"""
FIRST, SECOND, THIRD, CHAPTER, DRAWN = 5, 6, 2, 5.5, 7  # their plies, by which tests know them


class WithOpenings(ProgramTest):
    def setUp(self):
        super().setUp()
        self.openings = self.write("names.pgn", OPENINGS)
        self.write(self.settings_file, f"[files]\nopenings = {self.openings}\n")

    def opening(self, *moves):
        return self.ask("show", *moves)["opening"]

    def found(self, *args):
        return [CHAPTER if game["title"] == "To and fro" else game["ply"]
                for game in self.ask("games", *args)]

    def import_games(self):
        self.assertEqual(self.ask("games", "--import", self.write("in.pgn", GAMES))["stored"], 5)

    def fen(self, *moves):
        return self.ask("show", *moves)["fen"]


class Openings(WithOpenings):
    def test_a_position_has_the_last_name_on_its_way_and_the_first_in_the_file(self):
        flap = {"eco": "Z02", "name": "Porch: cat flap"}
        self.assertIsNone(self.opening())
        self.assertEqual(self.opening("e4", "e5", "Nf3"), {"eco": "Z01", "name": "Porch"})
        self.assertEqual(self.opening("Nf3", "Nc6", "e4", "e5", "h3"), flap)
        self.assertEqual(self.opening("--fen", self.fen("e4", "e5", "Nf3", "Nc6")), flap)
        self.assertEqual(self.opening("d4", "d5", "c4", "e6")["name"],
                         "Queen's gambit declined: attic")
        self.assertIsNone(self.opening("--variant", "ultima", "e2e4"))

    def test_line_mode_names_the_position_shown(self):
        said = self.run_program("--plain", *TWO_PEOPLE, typed="e4\nopening\nback\nopening\n").stdout
        self.assertRegex(said, r"(?s)\nZ01 Porch\n.*\nNo name is known")

    def test_a_bad_or_cut_line_is_named_and_costs_no_other(self):
        self.write("names.pgn", OPENINGS.replace("2. Nf3\n", "2. Nf4\n").removesuffix("c4 e6 *\n"))
        self.assertIn("names.pgn:11: ", self.run_program("show").stderr)
        self.assertEqual(self.opening("e4", "e5", "Nf3", "Nc6")["eco"], "Z03")
        self.assertIsNone(self.opening("d4", "d5"))

    def test_without_the_file_all_else_works_and_with_it_old_games_get_names(self):
        self.openings.unlink()
        self.assertIn("names.pgn", self.run_program("show").stderr)
        self.assertIsNone(self.opening("e4"))
        self.import_games()
        self.assertEqual((self.found("--search", "harbour"), self.found("--search", "flap")),
                         ([FIRST, THIRD], []))
        self.write("names.pgn", OPENINGS)
        self.assertEqual(self.found("--search", "flap"), [FIRST, SECOND, DRAWN])


class Search(WithOpenings):
    def setUp(self):
        super().setUp()
        self.import_games()

    def test_each_game_goes_by_its_own_tags(self):
        first, second, _, chapter, _ = self.ask("games")
        self.assertEqual(
            [first[key] for key in ("title", "ratings", "event", "date", "opening")],
            ["Müller, Åsa (1912) – Кот, Иван", {"white": 1912, "black": None}, "Harbour Open",
             "1999-03", {"eco": "Z02", "name": "Porch: cat flap"}])
        self.assertIsNone(second["date"])
        self.assertEqual((chapter["title"], chapter["event"]), ("To and fro", "Pawn walks"))
        view = self.play(["repeat"], "--resume", first["id"])[-1]["view"]
        self.assertEqual((view["caption"], view["players"]["white"]["rating"]),
                         ("Harbour Open, 1999-03", "1912"))

    def test_words_match_in_any_order_case_and_spelling_and_stay_text(self):
        for text, games in (("asa MULLER", [FIRST, SECOND, THIRD, DRAWN]), ("кот", [FIRST]),
                            ("하늘", [THIRD]), ("o’lark z02", [SECOND, DRAWN]), ("walks", [CHAPTER]),
                            ("%", [SECOND]), ("_", []), ("' OR 1=1 --", []), ("harbour lark", [])):
            self.assertEqual(self.found("--search", text), games, text)

    def test_positions_are_found_by_transposition_but_not_in_variations(self):
        before = "e4", "e5", "Nf3", "Nc6"
        self.assertEqual(self.found("--position", self.fen(*before, "Bb5")), [FIRST, SECOND])
        self.assertEqual(self.found("--position", self.fen(*before, "d4")), [])
        self.assertEqual(self.found("--position", self.fen("e4"), "--result", "0-1"), [THIRD])
        self.assertEqual(self.ask("games", "--position", "8/8", status=1)["code"], "bad_fen")
        self.assertIn("unfinished", self.run_program("games", "--result", "x", status=1).stderr)

    def test_a_search_goes_on_after_a_game(self):
        _, second = self.ask("games", "--search", "muller", "--limit", "2")
        self.assertEqual(self.found("--search", "muller", "--after", second["id"]), [THIRD, DRAWN])

    def test_my_games_are_those_under_my_names_and_against_the_computer(self):
        self.assertEqual(self.found("--whose", "mine"), [])
        self.run_program("games", "--me", "müller, åsa")
        self.assertEqual(self.found("--whose", "black"), [SECOND, THIRD])
        self.assertEqual(self.found("--result", "won"), [FIRST, THIRD])
        self.assertEqual(self.found("--result", "lost", "--whose", "white"), [])
        self.run_program("games", "--not-me", "Muller Asa")
        self.play(["e4", "resign"], "--difficulty", "easy")
        self.assertEqual(self.found("--result", "lost"), [2])
        self.assertEqual(self.ask("games", "--me", " , ", status=1)["code"], "bad_request")

    def test_saying_who_i_am_turns_the_board_and_is_backed_up(self):
        second = self.ask("games")[1]["id"]
        self.play(["me black=true"], "--resume", second)
        self.assertEqual(self.play(["repeat"], "--resume", second)[-1]["view"]["bottom"], "black")
        backup = self.write("backup.pgn", self.run_program("games", "--export").stdout)
        shutil.rmtree(self.store.parent)
        self.assertNotIn("lessons", self.run_program("games", "--import", backup).stdout)
        self.assertEqual(self.found("--whose", "black"), [SECOND, THIRD])
        self.run_program("games", "--not-me", "Muller Asa")
        self.run_program("games", "--import", backup)
        self.assertEqual(self.found("--whose", "mine"), [])

    def test_a_search_follows_moves_undo_deletion_and_profiles(self):
        wanted = "--position", self.fen("h3", "h6")
        game = self.play(["h3"], *TWO_PEOPLE)[0]["id"]
        for line, games in (("", []), ("h6", [2]), ("undo", []), ("redo", [2])):
            self.play([line], "--resume", game)
            self.assertEqual(self.found(*wanted), games, line)
        self.assertEqual(self.found(*wanted, "--profile", "guest"), [])
        self.run_program("games", "--delete", game)
        self.assertEqual(self.found(*wanted), [])
        self.assertEqual(query(self.store, "SELECT count(*) FROM entries"), [(5,)])

    def test_other_games_are_found_by_their_own_positions(self):
        _, state = self.play(["a4a5"], "--variant", "janggi", *TWO_PEOPLE)
        self.assertEqual(self.found("--variant", "janggi", "--position", state["fen"]), [1])

    def test_a_locked_store_is_searched_unless_that_would_miss_a_game(self):
        lock = Locked(self.store)
        lock.begin()
        self.assertEqual(self.found("--search", "кот"), [FIRST])
        lock.end(None)
        self.play(["e4"], *TWO_PEOPLE)
        lock.begin()
        self.addCleanup(lock.end, None)
        refusal = self.ask("games", "--search", "porch", status=1)
        self.assertEqual(refusal["code"], "store_unavailable")

    def test_a_read_only_store_is_searched_whole(self):
        self.play(["e4"], *TWO_PEOPLE)
        fault = ReadOnlyFolder(self.store)
        fault.begin()
        self.addCleanup(fault.end)
        self.launcher = fault.launcher
        found = json.loads(self.converse("--json", "games", "--search", "porch").hear())
        self.assertEqual([game["ply"] for game in found], [1, FIRST, SECOND, THIRD, DRAWN])

    def test_a_review_visits_my_mistakes(self):
        pgn = '[White "Ann"]\n[Black "Bo"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qh4 *\n'
        self.run_program("games", "--import", self.write("both.pgn", pgn))
        game = self.ask("games", "--search", "ann bo")[0]["id"]
        typed = ["review", "first", "next-mistake"]
        self.assertEqual(self.play(typed, "--resume", game)[-1]["ply"], 6)
        self.assertEqual(self.play(["me white=true", *typed], "--resume", game)[-1]["ply"], 7)

    def test_line_mode_searches(self):
        def rows(line):
            said = self.run_program("--plain", "--new", typed=line + "\n").stdout
            return said.count(" (Chess, ")
        lines = "games harbour", "games all muller", 'games search="bo l" result=draw', "games x=1"
        self.assertEqual([rows(line) for line in lines], [2, 4, 1, 0])


class Explorer(WithOpenings, ServerTest):
    def setUp(self):
        super().setUp()
        self.import_games()
        self.serve()
        self.game = self.new_game(opponent="human", profile="default")

    def act(self, action, **more):
        answer = self.request("POST", self.game + "/actions?view=true", {"action": action, **more})
        self.assertEqual(answer.status, 200, answer.body)
        return self.explored(answer.body)

    def explored(self, state):
        explorer = state["view"]["explorer"]
        return explorer and [[move[key] for key in ("written", "games", "white", "draws", "black")]
                             for move in explorer["moves"]]

    def look(self):
        return self.explored(self.request("GET", self.game + "?view=true").body)

    def test_moves_are_counted_once_a_game_with_their_results(self):
        self.assertEqual(self.act("explorer"), [["e4", 3, 1, 1, 1], ["Nf3", 2, 1, 0, 0]])
        for move in ("e4", "e5", "Nf3", "Nc6"):
            shown = self.act("move", subject=move)
        self.assertEqual(shown, [["Bb5", 2, 2, 0, 0], ["Bc4", 1, 0, 1, 0]])
        here = self.request("GET", self.game + "/lists/games-here").body
        self.assertEqual((len(here["rows"]), here["filters"][-1]["value"]), (4, "true"))
        earlier = self.request("GET", self.game + "/lists/games?here=true&ply=1&result=0-1").body
        self.assertEqual([row["cells"][0] for row in earlier["rows"]], ["김하늘 – Muller,Asa"])
        self.assertIsNone(self.act("explorer"))

    def test_it_follows_names_and_deletions_here_and_elsewhere(self):
        self.act("explorer")
        self.assertEqual(self.act("explorer-side"), [])
        self.run_program("games", "--me", "Muller Asa")
        self.assertEqual(self.look(), [["e4", 2, 1, 1, 0]])
        [drawn] = self.request("GET", "/v1/games?profile=default&result=draw").body["games"]
        self.request("DELETE", "/v1/games/" + drawn["id"])
        self.assertEqual(self.look(), [["e4", 1, 1, 0, 0]])
        self.assertEqual(self.act("explorer-side"), [["Nf3", 1, 1, 0, 0], ["e4", 1, 0, 0, 1]])


class OldStore(WithOpenings):
    def test_every_game_of_release_1_0_is_found_at_its_last_position(self):
        self.write(self.store, (ROOT / "tests/promises/1.0/games.db").read_bytes())
        games = self.ask("games")
        self.assertGreater(len(games), 3)
        for game in games:
            fen = self.ask("show", "--resume", game["id"])["fen"]
            found = self.ask("games", "--variant", game["variant"], "--position", fen)
            self.assertIn(game["id"], [each["id"] for each in found])


if __name__ == "__main__":
    unittest.main()
