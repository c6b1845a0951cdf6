"""What `threat` and `review` find."""
from harness import ProgramTest


class Findings(ProgramTest):
    def test_a_threat_is_the_one_that_the_hint_deals_with(self):
        moves = "e4", "e5", "Bc4", "Nc6", "Qf3"
        threat = self.ask("threat", *moves)
        self.assertEqual((threat["uci"], threat["san"]), ("f3f7", "Qxf7#"))
        self.assertIn("Qxf7#", self.ask("hint", *moves)["why"])

    def test_without_a_threat_there_is_no_move(self):
        self.assertEqual(self.ask("threat", "d4"),
                         {"uci": None, "san": None, "why": "White has no direct threat."})

    def test_an_ended_game_has_no_threat(self):
        self.assertIn("game is over",
                      self.run_program("threat", "f3", "e5", "g4", "Qh4#", status=1).stderr)

    def review(self, fen, moves):
        pgn = self.write("game.pgn", f'[SetUp "1"]\n[FEN "{fen}"]\n\n{moves} *\n')
        rows = self.ask("review", "--pgn", pgn)
        self.assertEqual([row["why"] for row in rows if "draw" in row["why"]], [])
        return rows

    def test_a_game_goes_on_after_fifty_quiet_moves(self):
        rows = self.review("2r3k1/5pp1/7p/8/8/7P/5PP1/3R2K1 w - - 99 90",
                           "90. Kh2 Kh7 91. Rc1 Rxc1")
        self.assertEqual(rows[2]["verdict"], "blunder")
        self.assertIn("Rc1 loses a rook.", rows[2]["why"])

    def test_a_game_goes_on_after_a_repetition(self):
        rows = self.review("6k1/5pp1/7p/8/8/7P/5PP1/3R2K1 w - - 0 1",
                           "Kh2 Kh7 Kg1 Kg8 Kh2 Kh7 Kg1 Kg8 Kh2 Kh7 g3")
        self.assertGreater(min(row["chances"] for row in rows), 0.75)
