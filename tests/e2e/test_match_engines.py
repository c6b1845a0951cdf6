"""rookery match with external engines."""
import sys
from pathlib import Path

from harness import ProgramTest

MOCK = Path(__file__).resolve().with_name("mock_engine.py")
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 {}"
FAULTS = ("time_losses", "crashes", "illegal_moves")


def mock(name, fault="", options=""):
    return f'uci:"{sys.executable}" "{MOCK}" {name}.log {fault},name={name}{options}'


class EngineMatchTest(ProgramTest):
    def match(self, first, second, *args, games=2, move=1):
        self.write("games.pgn", "")
        book = self.write("book.txt", f"{START.format(move)}\n" * (games // 2))
        return self.ask("match", first, second, "--games", games, "--jobs", 1, "--nodes", 500,
                        "--openings", book, "--output", "games.pgn", *args)

    def heard(self, name):
        """What follows the trial, in which an engine is only asked for its options."""
        lines = (self.home / f"{name}.log").read_text().splitlines()
        self.assertEqual(lines[:2], ["uci", "quit"])
        return lines[2:]

    def pgn(self):
        return " ".join((self.home / "games.pgn").read_text().split())

    def test_an_engine_is_set_up_once_and_told_of_each_game(self):
        result = self.match(mock("a", options=", threads = 2"), mock("b"), "--time", 30)
        self.assertEqual((result["draws"], result["length"]), (2, 4))
        self.assertEqual(self.heard("a")[:11], [
            "uci",
            "setoption name UCI_Variant value chess",
            "setoption name UCI_Chess960 value false",
            "setoption name threads value 2",
            "setoption name OwnBook value false",
            "ucinewgame",
            "isready",
            f"position fen {START.format(1)}",
            "go movetime 30000 nodes 500",
            f"position fen {START.format(1)} moves g1f3 g8f6",
            "go movetime 30000 nodes 500",
        ])
        heard = self.heard("b")
        self.assertIn("setoption name Threads value 1", heard)
        self.assertEqual([heard.count(line) for line in ("uci", "ucinewgame", "quit")], [1, 2, 1])
        for player in result["players"]:
            self.assertGreater(player["nps"], 0)
            self.assertTrue(0 < player["mean_ms"] <= player["longest_ms"])

    def test_an_engine_is_told_the_game(self):
        for variant, line in [("chess960", "UCI_Chess960 value true"),
                              ("ultima", "UCI_Variant value ultima")]:
            with self.subTest(variant):
                self.ask("match", mock(variant), "easy", "--variant", variant, "--games", 2,
                         "--nodes", 1)
                self.assertIn(f"setoption name {line}", self.heard(variant))

    def test_what_an_engine_does_not_offer_is_refused_before_any_game(self):
        ultima = ("--variant", "ultima")
        for kind, options, args, cause in [
            ("", ",Threads=9", (), 'from 1 to 8 for Threads, not "9"'),
            ("", ",White Score=-901", (), "from -900 to 900"),
            ("", ",Threads=2.5", (), '"2.5"'),
            ("", ",Pushes=yes", (), "true, false"),
            ("", ",Style=Risky", (), "Solid, Very Risky"),
            ("orthodox", "", ultima, '"ultima" for UCI_Variant'),
            ("gameless", "", ultima, "does not list the game ultima"),
        ]:
            engine = mock("a", kind, options)
            for command in (("match", "easy", engine, "--nodes", 1, "--output", "games.pgn"),
                            ("--white", engine)):
                with self.subTest(command):
                    self.assertIn(cause, self.ask(*command, *args, status=1)["detail"])
        self.assertEqual(set(self.heard("a")), {"uci", "quit"})
        self.assertFalse((self.home / "games.pgn").exists())
        self.assertEqual(self.ask("games"), [])

    def test_a_value_is_sent_as_the_engine_spells_it(self):
        self.match(mock("a", options=",Style=very risky,OwnBook=TRUE,Threads=+8"), mock("b"))
        for setting in ("Style value Very Risky", "OwnBook value true", "Threads value 8"):
            self.assertIn(f"setoption name {setting}", self.heard("a"))

    def test_an_engine_with_one_game_plays_it_on_the_users_word(self):
        self.assertEqual(self.match(mock("a", "gameless"), mock("b"))["games"], 2)
        result = self.ask("match", mock("c", "gameless", ",UCI_Variant="), "easy", "--variant",
                          "ultima", "--games", 2, "--nodes", 1)
        self.assertEqual(result["games"], 2)
        self.assertNotIn("UCI_Variant", "".join(self.heard("c")))

    def test_a_fault_loses_one_game_and_the_engine_starts_again(self):
        for name, fault, counted, termination, comment in [
            ("a", "hang", "time_losses", "time forfeit", "did not answer in time"),
            ("b", "crash", "crashes", "abandoned", "crashed"),
            ("c", "a1a8", "illegal_moves", "rules infraction", "gave an illegal move: a1a8"),
            ("d", "(none)", "illegal_moves", "rules infraction", "gave an illegal move: (none)"),
        ]:
            with self.subTest(fault):
                margin = ("--margin", 2) if fault == "hang" else ()
                result = self.match(mock("sound"), mock(name, fault), *margin)
                self.assertEqual((result["wins"], result["draws"]), (1, 1))
                players = result["players"]
                self.assertEqual([[player[kind] for kind in FAULTS] for player in players],
                                 [[0, 0, 0], [kind == counted for kind in FAULTS]])
                self.assertEqual(self.heard(name).count("uci"), 2)
                self.assertIn(f'[Termination "{termination}"]', self.pgn())
                self.assertIn(f"2. Ng1 {{Black {comment}}} 1-0", self.pgn())

    def test_a_flag_is_a_draw_if_the_other_side_cannot_win(self):
        book = self.write("book.txt", "4k1n1/p7/8/8/8/8/8/4K3 w - - 0 1\n")
        result = self.ask("match", "easy", mock("a", "silent"), "--games", 2, "--nodes", 1,
                          "--margin", 0.01, "--openings", book, "--output", "games.pgn")
        self.assertEqual((result["wins"], result["draws"], result["players"][1]["time_losses"]),
                         (1, 1, 2))
        self.assertIn("{Black did not answer in time, but the other side cannot win} 1/2-1/2",
                      self.pgn())

    def test_an_engine_goes_by_its_command_unless_both_do(self):
        unnamed = [mock(name).partition(",")[0] for name in "ab"]
        for second, names in [("easy", [Path(sys.executable).name, "easy"]),
                              (unnamed[1], [spec[4:][:127] for spec in unnamed])]:
            players = self.match(unnamed[0], second)["players"]
            self.assertEqual([player["name"] for player in players], names)

    def test_a_win_is_adjudicated_only_if_asked_for_and_agreed(self):
        for scores, args, adjudicated in [((700, 900), ["--adjudicate"], 2), ((700, 900), [], 0),
                                          ((699, 900), ["--adjudicate"], 0),
                                          ((-900, 900), ["--adjudicate"], 0)]:
            with self.subTest((scores, args)):
                players = (mock("a", options=f",Pushes=true,White Score={s}") for s in scores)
                self.assertEqual(self.match(*players, *args)["adjudicated"], adjudicated)
                self.assertEqual(self.pgn().count("4. h3 Ng8 {Both players' scores agree on the "
                                                  "result} 1-0"), adjudicated)
                self.assertEqual(self.pgn().count('[Termination "adjudication"]'), adjudicated)

    def test_a_draw_is_adjudicated_only_late_in_the_game(self):
        player = mock("a", options=",Pushes=true,White Score=10")
        late = self.match(player, player, "--adjudicate", move=41)
        self.assertEqual((late["adjudicated"], late["draws"], late["length"]), (2, 2, 8))
        self.assertEqual(self.match(player, player, "--adjudicate")["adjudicated"], 0)

    def test_sprt_stops_the_match_with_its_verdict(self):
        result = self.match(mock("a"), mock("b"), "--sprt", "0,100", games=200)
        self.assertEqual(result["sprt"]["verdict"], "elo0")
        self.assertLess(result["sprt"]["llr"], -result["sprt"]["bound"])
        # At 100 Elo a level pair has a chance of 0.72 at most, and 0.72 ** 9 is below 1 in 19.
        self.assertEqual((result["games"], result["stopped"]), (18, False))

    def test_an_engine_that_cannot_run_is_not_called_an_illegal_move(self):
        problem = self.ask("match", "uci:./missing", "easy", "--nodes", 1, status=1)
        self.assertEqual((problem["code"], problem["title"]), ("bad_engine", "Unusable engine"))

    def test_bad_input_is_named(self):
        for player, args, status, cause in [
            ("uci:", ("--nodes", 1), 2, "is no engine"),
            ("uci:true,Hash", ("--nodes", 1), 2, "is no engine"),
            ("uci:true", (), 2, "--time or --nodes"),
            ("easy", ("--nodes", 1), 2, "only UCI engines"),
            ("easy", ("--sprt", "5,0"), 2, "--sprt"),
            ("easy", ("--sprt", "5"), 2, "--sprt"),
            ("uci:./missing", ("--nodes", 1), 1, "Cannot run ./missing"),
            ("uci:true", ("--nodes", 1), 1, "does not answer as a UCI engine"),
            (mock("a", options=",Hsah=1"), ("--nodes", 1), 1, 'no option "Hsah"'),
        ]:
            with self.subTest((player, args)):
                self.assertIn(cause, self.ask("match", player, "easy", *args,
                                              status=status)["detail"])
