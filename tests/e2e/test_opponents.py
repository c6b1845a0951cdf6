"""The bundled levels and personalities."""
from harness import ROOT, ProgramTest

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
RANDOM = f"easy:{ROOT / 'tests/bench/random_mover.lua'}"


class OpponentsTest(ProgramTest):
    def test_every_personality_plays_whole_games(self):
        for row in self.ask("personalities"):
            with self.subTest(row["name"]):
                result = self.ask("match", f"beginner:{row['name']}", RANDOM, "--games", 2,
                                  "--variant", row["variants"][-1], "--seed", 1)
                self.assertEqual(result["games"], 2)

    def test_no_style_passes_over_a_mate_in_one(self):
        for row in self.ask("personalities"):
            if "chess" in row["variants"]:
                with self.subTest(row["name"]):
                    best = self.ask("best", "--difficulty", "beginner", "--fen", MATE_IN_ONE,
                                    "--personality", row["name"])
                    self.assertEqual(best["san"], "Ra8#")

    def test_beginner_stands_between_random_moves_and_easy(self):
        for variant in ("chess", "ultima"):
            with self.subTest(variant):
                options = ("--variant", variant, "--games", 4, "--seed", 1)
                self.assertLess(self.ask("match", "beginner", "easy", *options)["score"], 0.3)
                self.assertGreater(self.ask("match", "beginner", RANDOM, *options)["score"], 0.7)

    def test_beginner_takes_a_pawn_that_only_a_distant_piece_guards(self):
        def times_taken(fen):
            return sum(self.ask("best", "--difficulty", "beginner", "--fen", fen,
                                "--seed", seed)["san"] == "Qxd4" for seed in range(12))

        self.assertGreaterEqual(times_taken("6k1/b4ppp/8/8/3p4/8/5PPP/3Q2K1 w - - 0 1"), 10)
        self.assertLessEqual(times_taken("6k1/5ppp/8/2b5/3p4/8/5PPP/3Q2K1 w - - 0 1"), 6)


class RatingsTest(ProgramTest):
    def test_only_ratings_in_range_are_levels(self):
        for rating in (400, 2800):
            self.ask("best", "--difficulty", rating, "--fen", MATE_IN_ONE)
        for wrong in ("399", "2801", "0400", "1500.5", "rated"):
            refusal = self.run_program("best", "--difficulty", wrong, status=2).stderr
            self.assertIn("400 to 2800", refusal)

    def test_a_rating_plays_with_every_personality_in_every_game(self):
        for row in self.ask("personalities"):
            for variant in row["variants"]:
                with self.subTest(f"{row['name']} at {variant}"):
                    self.ask("best", "--difficulty", 900, "--personality", row["name"],
                             "--variant", variant)

    def test_a_much_higher_rating_wins_in_every_game(self):
        for variant in ("chess", "ultima", "janggi"):
            with self.subTest(variant):
                result = self.ask("match", 1400, 400, "--variant", variant, "--games", 4,
                                  "--seed", 1)
                self.assertGreater(result["score"], 0.7)

    def test_a_stored_game_keeps_its_rating(self):
        self.play(["e4"], "--difficulty", 1275)
        self.assertIn('[Black "Computer (1275)"]', self.run_program("games", "--export").stdout)
        self.assertEqual(self.play(["a3"])[-1]["ply"], 4)

    def test_a_level_of_your_own_keeps_a_name_that_is_a_number(self):
        self.write(".config/rookery/levels/1500.lua",
                   "return { name = 'Own', budget = { depth = 1 },"
                   " pick = function() return 'h4' end }")
        self.assertEqual(self.ask("best", "--difficulty", 1500)["san"], "h4")
