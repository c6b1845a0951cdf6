"""Moves, FEN and words as people type and paste them."""
import unicodedata

from harness import TWO_PEOPLE, ProgramTest
from terminal import ScreenTest

# White can castle, promote, take en passant, and take on a5 with a pawn or a bishop.
BUSY = "6k1/2P5/1B6/n3pP2/1P6/5N2/8/RN2K2R w KQ e6 0 31"
BOARD = "6k1/5pp1/8/8/8/2N5/5PP1/6K1"


class Moves(ProgramTest):
    def answers(self, texts, *args):
        """The answer to each text, each in the same position."""
        lines = [line for text in texts for line in (text, "undo")]
        return self.play(lines, "--new", *TWO_PEOPLE, *args)[1::2]

    def assert_read(self, forms, *args):
        for san, texts in forms.items():
            for text, answer in zip(texts, self.answers(texts, *args), strict=True):
                with self.subTest(text):
                    self.assertEqual([move["san"] for move in answer.get("moves", [])], [san])

    def test_chess(self):
        self.assert_read({
            "Nd4": ["nd4", "ND4", "♞d4", "31. Nd4", "31.Nd4,", "31…Nd4", "Ｎｄ４", "\u200bNd4\u00a0",
                    "f3–d4", "“Nd4”", "Nd4⁉", "ㅜㅇ4", "ㄹ3ㅇ4"],
            "O-O": ["0-0", "o-o", "31. 0‑0", "０－０", "ㅐ-ㅐ", "ㅒㅒ"],
            "c8=Q+": ["c8Q", "c8(Q)", "c8/q", "c8=♕†", "ㅊ8ㅃ"],
            "fxe6": ["f×e6", "fxe6 e.p.", "FXE6EP", "♟\ufe0ffxe6", "ㄾㄷ6"],
            "bxa5": ["bxa5", "ㅠ4ㅁ5"],
            "Bxa5": ["Bxa5", "♗×a5"],
            "Bc5": ["bc5", "ㅠㅊ5"],
            "Kf2": ["ㅏㄹ2"],
        }, "--fen", BUSY)

    def test_ultima(self):
        self.assert_read({"Pd2-d5": ["1. pd2–d5", "♙d5", "P d2 - d5", "ㅇ2ㅇ5", "ㅔㅇ5"]},
                         "--variant", "ultima")

    def test_two_readings_are_both_named(self):
        texts = ["BXA5", "ㅠㅌㅁ5", "31. B×A5"]
        for text, answer in zip(texts, self.answers(texts, "--fen", BUSY), strict=True):
            self.assertEqual(answer["code"], "ambiguous")
            self.assertIn(f"“{text}” could mean bxa5 or Bxa5", answer["detail"])

    def test_a_refusal_quotes_what_was_typed_or_says_why(self):
        unreadable, illegal = self.answers(["안녕", "ㅜㄹ3-ㄹ4"], "--fen", BUSY)
        self.assertIn("“안녕” is not a move", unreadable["detail"])
        self.assertEqual(illegal["code"], "wrong_pattern")


class Fen(ProgramTest):
    def test_wrappings(self):
        for text in ['"{} b - - 7 22"', '[FEN "{} b - - 7 22"]\r\n', "FEN: {} b – — 7\u00a022.",
                     "\ufeff`{} b - - 7 22`", "position fen {} b - - 7 22", "“{} b - - 7 22”",
                     "{} b - - 7 22 ;D1 7", '{} b - - bm g6; hmvc 7; fmvn 22; id "hmvc 9";']:
            with self.subTest(text):
                self.assertEqual(self.ask("show", "--fen", text.format(BOARD))["fen"],
                                 f"{BOARD} b - - 7 22")

    def test_counters_may_be_missing_and_the_line_broken(self):
        for text in f"{BOARD} b", f"{BOARD} b - - am g5;", BOARD.replace("/", "/\n") + " b":
            self.assertEqual(self.ask("show", "--fen", text)["fen"], f"{BOARD} b - - 0 1")

    def test_nothing_else_is_dropped(self):
        for rest, cause in ("b - - 7 22 moves g7g6", "moves g7g6"), ("b - - x 2", "“x”"):
            done = self.run_program("show", "--fen", f'"{BOARD} {rest}"', status=1)
            self.assertIn(cause, done.stderr)


class Words(ScreenTest):
    def test_in_line_mode(self):
        for undo in "ㅕㅜ애", unicodedata.normalize("NFD", "ㅕㅜ애"), "ＵＮＤＯ\u3000":
            self.assertEqual(self.play(["d4", undo], "--new", *TWO_PEOPLE)[-1]["ply"], 0)
        self.assertIn("white queen", self.run_program(*TWO_PEOPLE, typed="ㄴ벼ㅁㄱㄷ ㅇ1\n").stdout)

    def test_in_the_full_screen(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("ㅜㅊ3")
        screen.expect("Nc3")
        screen.enter("ㄱㄷ책ㅇ")
        screen.expect("Nothing yet")
