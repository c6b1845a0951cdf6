"""Corners of the rules and of notation that chess programs are known to get wrong."""
from harness import ProgramTest

SHUFFLE = ["c4", *["Nf6", "Kh1", "Ng8", "Kg1"] * 2]


class Rules(ProgramTest):
    def after(self, fen, *moves):
        return self.ask("show", "--fen", fen, *moves)

    def refusal(self, fen, *moves):
        return self.play(moves, "--opponent", "human", "--fen", fen)[-1]["code"]

    def test_only_a_legal_en_passant_makes_a_position_differ(self):
        pinned = self.after("3k2n1/8/8/8/3p4/8/2P5/3R2K1 w", *SHUFFLE)
        self.assertEqual(pinned["reason"], "threefold_repetition")
        self.assertEqual(self.after("3k2n1/8/8/8/3p4/8/2P5/R5K1 w", *SHUFFLE)["result"], "*")

    def test_en_passant_cannot_clear_the_kings_rank(self):
        self.assertEqual(self.refusal("8/8/8/8/k3p2Q/8/3P4/6K1 w", "d4", "exd3"), "pinned")

    def test_en_passant_takes_a_checking_pawn(self):
        self.assertEqual(self.after("8/8/8/4k3/4p3/8/3P4/R5K1 w", "d4+", "exd3")["fen"],
                         "8/8/8/4k3/8/3p4/8/R5K1 w - - 0 2")

    def test_a_captured_rook_takes_its_castling_right_along(self):
        self.assertEqual(self.after("r3k2r/1b6/8/8/8/8/8/R3K2R b KQkq", "Bxh1")["fen"].split()[2],
                         "Qkq")

    def test_a_pinned_twin_needs_no_file_but_may_have_one(self):
        for text in "Nge2", "Ne2":
            played = self.after("4k3/8/8/b7/8/2N5/8/4K1N1 w", text)
            self.assertEqual(played["moves"][0]["san"], "Ne2")

    def test_a_promotion_is_never_guessed(self):
        self.assertEqual(self.refusal("7k/8/8/8/8/K7/5p2/8 b", "f1"), "promotion_required")

    def test_material_is_insufficient_only_if_no_mate_can_be(self):
        self.assertEqual(self.after("k7/4b3/8/8/7R/8/8/2B3K1 b", "Bxh4")["reason"],
                         "insufficient_material")
        self.assertEqual(self.after("k7/8/2n5/8/3P4/8/8/1N4K1 b", "Nxd4")["result"], "*")

    def test_the_hundredth_quiet_ply_draws_unless_it_mates(self):
        fen = "8/8/8/8/7q/1k6/8/1K6 b - - 99 120"
        self.assertEqual(self.after(fen, "Qh1")["reason"], "checkmate")
        self.assertEqual(self.after(fen, "Qh5")["reason"], "fifty_moves")
