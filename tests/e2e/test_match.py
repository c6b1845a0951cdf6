"""rookery match."""
import json
import os
import pty
import re
import signal
import subprocess
import time

from harness import PATIENCE, PROGRAM, ProgramTest

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
EASY = ("match", "easy", "easy")


def styles(result):
    return [player[figure] for player in result["players"]
            for figure in ("checks", "captures", "trades", "advanced", "frozen", "early_lead")]


class MatchTest(ProgramTest):
    def games(self, name="games.pgn"):
        return sorted((self.home / name).read_text().split("[Event ")[1:])

    def test_each_opening_is_played_with_both_colours(self):
        book = self.write("book.txt", f"# a comment\r\n\r\n{MATE_IN_ONE}\r\n")
        result = self.ask("match", "easy", "normal", "--games", 2, "--openings", book,
                          "--output", "games.pgn")
        self.assertEqual((result["wins"], result["losses"], result["elo"]), (1, 1, 0))
        self.assertEqual(result["pairs"], [0, 0, 1, 0, 0])
        for game, white in zip(self.games(), ["easy", "normal"], strict=True):
            for part in (f'[White "{white}"]', f'[FEN "{MATE_IN_ONE}"]', "1. Ra8# 1-0"):
                self.assertIn(part, game)
        self.assertFalse(self.store.exists())

    def test_a_seed_repeats_a_match_with_any_number_of_jobs(self):
        for variant in ("chess960", "ultima"):
            with self.subTest(variant):
                one, two, other = (
                    styles(self.ask(*EASY, "--variant", variant, "--games", 4, "--seed", seed,
                                    "--jobs", jobs)) for seed, jobs in [(1, 1), (1, 2), (2, 2)])
                self.assertEqual(one, two)
                self.assertNotEqual(one, other)

    def test_random_openings_are_shared_by_a_pair_alone(self):
        self.write("games.pgn", "% mine\n")
        self.ask(*EASY, "--games", 4, "--seed", 1, "--output", "games.pgn")
        openings = [re.search(r"\n1\. .*? 5\.", game)[0] for game in self.games()]
        self.assertEqual([openings.index(opening) for opening in openings], [0, 0, 2, 2])
        self.assertTrue((self.home / "games.pgn").read_text().startswith("% mine\n"))

    def test_a_clean_sweep_is_given_as_a_limit(self):
        self.write("first.lua", "return {name = 'F', choose = function(p) return p:moves()[1] end}")
        said = self.run_program("match", "easy:first.lua", "easy", "--games", 10, "--seed", 1)
        self.assertIn("won 0, drew 0, lost 10", said.stdout)
        self.assertIn("Elo below -46, with 95% confidence.\neasy is stronger.", said.stdout)
        self.assertEqual(said.stderr, "")

    def test_time_replaces_that_of_the_level(self):
        self.write("tell.lua", "return {name = 'T',\n"
                               "choose = function(_, e) error('has ' .. e.budget.time) end}")
        problem = self.ask("match", "hard:tell.lua", "easy", "--time", 0.25, status=1)
        self.assertEqual(problem["code"], "script_error")
        self.assertRegex(problem["detail"], r"tell\.lua:2.*has 0\.25")

    def test_bad_input_is_named(self):
        self.write("bad.txt", f"{MATE_IN_ONE}\n\nnonsense\n")
        self.write("over.txt", "k7/8/8/8/8/8/8/K7 w - - 0 1\n")
        self.write("empty.txt", "")
        for args, status, cause in [
            (("match", "easy"), 2, "two computers"),
            (("match", "easy", "human"), 2, "two computers"),
            (("match", "easy", "eazy"), 2, "eazy"),
            ((*EASY, "--games", 3), 2, "even"),
            ((*EASY, "--time", "nan"), 2, "--time"),
            ((*EASY, "--openings", "bad.txt"), 1, "bad.txt:3"),
            ((*EASY, "--openings", "over.txt"), 1, "already over"),
            ((*EASY, "--openings", "empty.txt"), 1, "no positions"),
            ((*EASY, "--output", "no/games.pgn"), 1, "no/games.pgn"),
        ]:
            with self.subTest(args):
                self.assertIn(cause, self.ask(*args, status=status)["detail"])

    def test_ctrl_c_ends_the_progress_bar_with_the_result_so_far(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        pgn = self.write("games.pgn", "")
        running = self.enterContext(subprocess.Popen(
            [PROGRAM, *EASY, "--json", "--games", "100000", "--output", pgn],
            stdout=subprocess.PIPE, stderr=terminal, env=self.env))
        self.addCleanup(running.kill)
        deadline = time.monotonic() + PATIENCE
        while not pgn.stat().st_size and time.monotonic() < deadline:
            time.sleep(0.01)
        running.send_signal(signal.SIGINT)
        result = json.loads(running.communicate(timeout=PATIENCE)[0])
        self.assertTrue(result["stopped"])
        self.assertEqual(result["games"], len(self.games()))
        self.assertIn("░ 1/100000".encode(), os.read(screen, 4096))
