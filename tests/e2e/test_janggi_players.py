"""The bundled levels and personalities, on a wide board and in a game with passes."""
import json

from harness import ROOT, ProgramTest

JANGGI = ("--variant", "janggi")
QUICK_LEVELS = ("beginner", "easy", "normal")
FACING = "4k4/9/9/p8/9/9/8P/9/4K4/9 {} - - 0 1"  # Han leads, by its point and a half
APART = "3k5/9/9/p8/9/9/8P/9/4K4/9 b - - 0 1"


class JanggiPlayersTest(ProgramTest):
    def players(self):
        """Each level, and each personality that is meant for any game."""
        names = [row["name"] for row in self.ask("personalities")
                 if "janggi" in row["variants"]]
        self.assertIn("adaptive", names)
        yield from ((level, "balanced") for level in QUICK_LEVELS)
        yield from (("easy", name) for name in [*names, ROOT / "ai-scripts/starter.lua"])

    def best(self, player, seed, *more):
        done = self.run_program("best", *JANGGI, "--difficulty", player[0], "--personality",
                                player[1], "--seed", seed, "--json", *more)
        self.assertEqual(done.stderr, "")
        return json.loads(done.stdout)["uci"]

    def test_nobody_passes_for_nothing_or_into_a_loss(self):
        for player in self.players():
            for seed, where in enumerate(((), ("--fen", FACING.format("w")),
                                          ("--fen", APART, "d10d10"))):
                with self.subTest(player=player, where=where):
                    self.assertNotEqual(self.best(player, seed, *where), "e2e2")

    def test_everybody_passes_to_win_on_points(self):
        for player in self.players():
            if player[1] != "adaptive":  # which is in no hurry to win
                with self.subTest(player):
                    self.assertEqual(self.best(player, 1, "--fen", FACING.format("b")), "e10e10")

    def test_a_script_sees_the_whole_board_and_the_pass(self):
        script = self.write("far.lua", """return { name = "Far", choose = function(pos)
            assert(pos:pieces("black", "king") == squares.of("e9"))
            assert(pos:pieces("black", "chariot") == squares.of("a10", "i10"))
            assert(pos:piece_at("i10") == "chariot" and pos:attackers("a9") == squares.of("a10"))
            assert(pos:pieces("white", "soldier") << 27 == pos:pieces("black", "soldier"))
            assert(pos:play("a1a2"):play("a10a9"):piece_at("a10") == nil and pos.frozen == 0)
            for _, move in ipairs(pos:moves()) do if move.pass then return move end end
        end }""")
        self.assertEqual(self.best(("easy", script), 1), "e2e2")
