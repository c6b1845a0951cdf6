"""rookery mine, and the puzzles that it made for the bundled games."""
import csv
import json
import signal
import subprocess

from faults import until
from harness import PATIENCE, PROGRAM, RACE, ProgramTest

QUICKLY = ("mine", *RACE, "--nodes", 2000, "--seed", 1)
BUNDLED = PROGRAM.parent / "share/rookery/puzzles"
ROWS = """\
loose,3r2k1/pp3ppp/8/8/8/2N5/PP3PPP/6K1 b - - 0 30,d8d5 c3d5,3000
bad,3r2k1/pp3ppp/8/8/8/2N5/PP3PPP/6K1 b - - 0 30,d8d5 c3c5,3000
smothered,4r2k/pp4pp/7N/8/2Q5/8/PP1q1PPP/6K1 b - - 0 30,a7a6 c4g8 e8g8 h6f7,100
"""


def rows_of(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


class Mining(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file = self.home / ".local/share/rookery/puzzles/race.csv"

    def test_a_game_that_brings_only_rules_gets_puzzles_that_win(self):
        answer = self.ask(*QUICKLY, "--count", 3)
        self.assertEqual((answer["file"], answer["puzzles"], answer["added"], answer["stopped"]),
                         (str(self.file), 3, 3, False))
        for row in rows_of(self.file):
            self.assertIn(int(row["Rating"]), range(500, 2401))
            self.assertTrue(row["Themes"])
            self.ask("show", *RACE, "--fen", row["FEN"], *row["Moves"].split())

    def test_it_goes_on_from_its_file_even_after_half_a_row(self):
        self.ask(*QUICKLY, "--count", 2)
        before = self.file.read_text() + "abcdefgh,8/pp"
        self.file.write_text(before)
        done = self.run_program("--json", *QUICKLY, "--count", 4)
        self.assertIn("race.csv:4", done.stderr)
        self.assertEqual(json.loads(done.stdout)["added"], 2)
        self.assertTrue(self.file.read_text().startswith(before + "\n"))
        self.assertEqual(len({row["PuzzleId"] for row in rows_of(self.file)}), 5)
        self.assertIn("higher --count", self.run_program(*QUICKLY, "--count", 4).stdout)

    def test_ctrl_c_keeps_what_was_found_and_a_second_run_must_wait(self):
        process = self.enterContext(subprocess.Popen(
            [PROGRAM, "--json", *map(str, QUICKLY), "--count", "100000"], stdout=subprocess.PIPE,
            env=self.env))
        self.addCleanup(process.kill)
        until(lambda: self.file.exists() and rows_of(self.file), "a puzzle")
        self.assertIn("already being mined", self.run_program(*QUICKLY, status=1).stderr)
        process.send_signal(signal.SIGINT)
        answer = json.loads(process.communicate(timeout=PATIENCE)[0])
        self.assertEqual((answer["stopped"], answer["puzzles"]), (True, len(rows_of(self.file))))

    def test_it_stops_when_the_time_is_up(self):
        self.assertIn("goes on from there", self.run_program(*QUICKLY, "--minutes", 0).stdout)

    def test_a_file_is_rated_but_for_its_bad_rows(self):
        path = self.write("mine.csv", ROWS)
        loose, smothered = self.ask("mine", "--rate", path)
        self.assertEqual((loose["id"], loose["rating"]), ("loose", 3000))
        self.assertLess(loose["estimate"], smothered["estimate"])
        done = self.run_program("mine", "--rate", path)
        self.assertIn("mine.csv:2", done.stderr)
        self.assertEqual([int(line.split(",")[3]) for line in done.stdout.splitlines()],
                         [loose["estimate"], smothered["estimate"]])

    def test_bad_options_are_named(self):
        for options in (("--count", 0), ("--nodes", 5), ("--minutes", "soon"),
                        ("--count", 5, "--rate", "a.csv")):
            self.assertIn(options[0], self.run_program("mine", *options, status=2).stderr)
        self.assertIn("a.csv", self.run_program("mine", "--rate", "a.csv", status=1).stderr)


class BundledPuzzles(ProgramTest):
    def test_they_are_many_legal_and_varied(self):
        for variant, least in (("chess", 2000), ("ultima", 300), ("janggi", 300)):
            with self.subTest(variant):
                text = (BUNDLED / f"{variant}.csv").read_text()
                path = self.write(f".local/share/rookery/puzzles/{variant}.csv", text)
                rows = rows_of(path)
                playable = self.ask("mine", "--variant", variant, "--count", 1)["puzzles"]
                self.assertEqual(playable, len({row["PuzzleId"] for row in rows}))
                self.assertGreaterEqual(playable, least)
                ratings = [int(row["Rating"]) for row in rows]
                self.assertIn(min(ratings), range(500, 600))
                self.assertIn(max(ratings), range(2000, 2401))
