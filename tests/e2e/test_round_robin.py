"""Matches of many, matches with clocks, and `personalities --rate`."""
from harness import ProgramTest

FIRST = "return {name = 'F', choose = function(pos) return pos:moves()[1] end}"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


class RoundRobin(ProgramTest):
    def test_each_two_meet_and_the_leader_comes_first(self):
        self.write("first.lua", FIRST)
        field = ("match", "easy:first.lua", "easy", "beginner", "--games", 4, "--seed", 1)
        result = self.ask(*field, "--jobs", 1)
        table = result["standings"]
        self.assertEqual([(row["name"], row["games"]) for row in table],
                         [("easy", 8), ("beginner", 8), ("easy:first.lua", 8)])
        self.assertAlmostEqual(sum(row["score"] for row in table), 1.5, 2)
        self.assertAlmostEqual(sum(row["elo"] for row in table), 0, 0)
        self.assertTrue(all(row["elo_low"] < row["elo"] < row["elo_high"] for row in table))
        self.assertEqual([[player["name"] for player in each["players"]]
                          for each in result["matches"]],
                         [["easy:first.lua", "easy"], ["easy:first.lua", "beginner"],
                          ["easy", "beginner"]])
        self.assertEqual(self.ask(*field, "--jobs", 3)["standings"], table)
        self.assertRegex(self.run_program(*field).stdout,
                         r"\neasy +\+\d+ +±\d+ +[\d.]+% +\d +\d +\d\n")

    def test_bad_fields_are_refused(self):
        for words, cause in [(["easy"] * 17, "up to 16"), (["easy", "easy", "human"], "computers"),
                             (["easy", "easy", "eazy"], "eazy"),
                             (["easy"] * 3 + ["--sprt", "0,5"], "only two")]:
            with self.subTest(cause):
                self.assertIn(cause, self.ask("match", *words, status=2)["detail"])


class Clocks(ProgramTest):
    def test_only_the_command_line_sets_clocks(self):
        self.write(self.settings_file, "[game]\nclock = 3+2\n")
        quick = ("match", "easy", "easy", "--games", 2, "--fen", MATE_IN_ONE, "--output")
        self.ask(*quick, "plain.pgn")
        self.ask(*quick, "timed.pgn", "--clock", "5+1")
        self.assertNotIn("TimeControl", (self.home / "plain.pgn").read_text())
        self.assertIn('[TimeControl "300+1"]', (self.home / "timed.pgn").read_text())

    def test_a_script_gets_its_share_of_the_clock(self):
        self.write("slow.lua", "return {name = 'S', budget = {depth = 1, time = 3600}}")
        self.write("tell.lua", "return {name = 'T', choose = function(_, e)\n"
                               "error(e.budget.time < 600 and 'cut' or 'whole') end}")
        problem = self.ask("match", "slow.lua:tell.lua", "easy", "--clock", "10+0", status=1)
        self.assertIn("tell.lua:2: cut", problem["detail"])


class Rate(ProgramTest):
    def test_opponents_follow_the_results(self):
        self.write("first.lua", FIRST)
        self.write(self.settings_file, "[ai]\nthreads = 16\n")  # one pair at a time
        rate = ("personalities", "--rate", "first.lua", "--difficulty", 700, "--seed", 1, "--games")
        result = self.ask(*rate, 6)
        self.assertEqual([(each["rating"], each["games"]) for each in result["opponents"]],
                         [(400, 4), (700, 2)])
        self.assertLess(result["rating_high"], 700)
        self.assertIn("lost every game, and plays below", self.run_program(*rate, 2).stdout)

    def test_a_level_is_placed_near_its_own_rating(self):
        result = self.ask("personalities", "--rate", "balanced", "--difficulty", 400, "--games", 8,
                          "--seed", 1)
        self.assertEqual(result["games"], 8)
        self.assertTrue(result["rating_low"] < 400 < result["rating_high"], result)

    def test_bad_input_is_named(self):
        self.write("bad.lua", "return {name = 'B', choose = function() error('no') end}")
        for words, status, cause in [(["--rate", "nobody"], 2, "nobody"),
                                     (["--rate", "bad.lua"], 1, "bad.lua:1: no"),
                                     (["--rate", "trader", "--games", 3], 2, "even"),
                                     (["--rate", "trader", "--verify", "trader"], 2, "--verify"),
                                     (["--games", 2], 2, "--rate")]:
            with self.subTest(words):
                self.assertIn(cause, self.ask("personalities", *words, status=status)["detail"])
