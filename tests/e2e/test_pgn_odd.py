"""PGN as people have it: other encodings and letters, and slips that must cost no game."""
import json
import subprocess

from harness import PROGRAM, TWO_PEOPLE, ProgramTest

TAGS = '[Event "Spring open"]\n'


class OddPgn(ProgramTest):
    def show(self, text, *args, status=0):
        done = self.run_program("show", "--json", "--pgn", self.write("in.pgn", text), *args,
                                status=status)
        return json.loads(done.stdout.splitlines()[0]), done.stderr

    def moves(self, text):
        return " ".join(move["san"] for move in self.show(text)[0]["moves"])

    def exported(self, text, *args):
        replies = self.play(["pgn"], "--pgn", self.write("in.pgn", text), *args)
        return " ".join(replies[-1]["text"].split())

    def test_the_encoding_is_declared_and_said(self):
        western = '[White "GONÇÃLVES"]\n1. c4 *'.encode("cp1252")
        self.assertIn("GONÇÃLVES", self.exported(western))
        self.assertIn("read as windows-1252", self.show(western)[1])
        greek = '[White "Νίκος"]\n1. c4 *'.encode("cp1253")
        self.assertIn("Νίκος", self.exported(greek, "--encoding", "windows-1253"))
        self.assertEqual(self.show('[White "Νίκος"]\n1. c4 *')[1], "")
        self.assertIn("no encoding", self.run_program("--encoding", "runes", status=2).stderr)

    def test_a_late_byte_decides_for_a_file_and_a_pipe(self):
        text = '[White "Ã©"]\n1. c4 *\n' + "% filler\n" * 20_000 + '[White "Öz"]\n1. d4 *\n'
        path = self.write("in.pgn", text.encode("cp1252"))
        piped = subprocess.run([PROGRAM, "show", "--pgn", "-"], input=text.encode("cp1252"),
                               capture_output=True, env=self.env).stdout.decode()
        for shown in self.run_program("show", "--pgn", path).stdout, piped:
            self.assertRegex(shown, r"1\. Ã© .*\n2\. Öz ")

    def test_a_board_reads_the_file_again_in_another_encoding(self):
        path = self.write("in.pgn", '[White "Иванов"]\n1. c4 *'.encode("cp1251"))
        replies = self.play(["encoding encoding=windows-1251", "pgn"], "--pgn", path)
        self.assertIn("Иванов", replies[-1]["text"])
        self.assertEqual(len(self.ask("games")), 1)

    def test_national_letters(self):
        for knight, bishop, king, queen in ("SLKD", "CFRD", "CARD", "CBRD", "PLKD", "SGKH", "JSKD",
                                            "HFKV", ("К", "С", "Кр", "Ф")):
            text = f"1. e4 e5 2. {knight}f3 {knight}c6 3. {bishop}c4 {queen}f6 4. {king}f1 *"
            with self.subTest(text):
                self.assertEqual(self.moves(text), "e4 e5 Nf3 Nc6 Bc4 Qf6 Kf1")
                self.assertIn("were read as K Q R B N", self.show(text)[1])

    def test_a_later_letter_settles_an_earlier_one(self):
        start = '[FEN "4k3/P7/8/8/8/8/8/4K2R w - - 0 1"]\n'
        self.assertEqual(self.moves(start + "1. Rf1 *"), "Rf1")
        self.assertEqual(self.moves(start + "1. Rf1 Re7 2. a8=D *"), "Kf1 Ke7 a8=Q")

    def test_no_other_move_is_played_than_was_meant(self):
        self.assertIn("different moves", self.show("1. e4 e5 2. Se2 *", status=1)[0]["detail"])
        self.assertEqual(self.show("1. e4 e5 2. Re2 *", status=1)[0]["code"], "bad_pgn")
        self.assertIn("code", self.play(["Cc3"], *TWO_PEOPLE)[-1])

    def test_glyphs_on_and_beside_moves(self):
        self.assertIn("1. c4 $10 f6 $16 2. e3 $5 g5 $44 $36 {⊥} 3. Qh5# $18 1-0",
                      self.exported("1. c4= f6± 2. e3⁉ g5 =/∞ ↑ ⊥ 3. Qh5#+− 1-0'"))

    def test_null_moves_and_forfeits(self):
        self.assertIn("1. c4 -- 2. d4 --", self.exported("1. c4 <> 2. d4 -- *"))
        self.assertIn("4. O-O {0-0} *",
                      self.exported('[Result "0-0"]\n1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. 0-0 0-0'))

    def test_chess960_however_it_is_tagged(self):
        start = '[FEN "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1"]\n'
        late = '[FEN "4k3/8/8/8/8/8/P7/5KR1 w K - 0 30"]\n'
        for text in (start + "1. c4", late + "30. O-O", f'[Variant "wild/fr"]\n{start}1. O-O',
                     '[Variant "Chess960"]\n1. c4'):
            self.assertEqual(self.show(text)[0]["variant"], "chess960")
        self.assertEqual(self.show(late + "30. a4")[0]["variant"], "chess")

    def test_mended_tags_lose_nothing(self):
        text = TAGS + '[Board no "4"]\n[Site "Town\nhall"]\n[Round "3"\n[FEN "  "]\n1. c4 *'
        for part in '{[Board no "4"]} 1. c4', '[Site "Town hall"]', '[Round "3"]':
            self.assertIn(part, self.exported(text))
        self.assertIn("in.pgn:2: This tag is malformed", self.show(text)[1])
        self.show(TAGS + "[FEN 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1]\n1. e4 *", status=1)

    def test_a_bad_variation_becomes_a_comment(self):
        text = "1. c4 (1. d4) {or} (1. e4 {why} e5 (1... c5) 2. Ke3!) (1. g3 g6 (1... g4)) e5 *"
        self.assertIn("1. c4 (1. d4) ({or (1. e4 why e5 (1... c5) 2. Ke3 !)} 1. g3 g6 {(1... g4)}) "
                      "1... e5", self.exported(text))
        self.assertIn("in.pgn:1: 2. Ke3 cannot be played", self.show(text)[1])

    def test_the_largest_exports_are_imported_again(self):
        word = "\x01" * 2_000_000
        for text in (f"1. c4 {{{word}}}\n{{[{word}}} *", '[A "' + '\\"' * 65_500 + '"]\n1. c4 *'):
            state = self.play([], "--pgn", self.write("in.pgn", text))[-1]
            for export in ("games", state["id"]), ("games", "--export"):
                self.assertEqual(self.show(self.run_program(*export).stdout)[0]["ply"], 1)

    def test_looking_stores_one_copy_and_keeps_the_last_game(self):
        mine = self.play(["g3"], *TWO_PEOPLE)[-1]["id"]
        look = ("--pgn", self.write("in.pgn", "1. c4 e5 *"))
        [copy] = {self.play([], *look, *more)[0]["id"] for more in ((), (), ("--game", "1"))}
        self.assertEqual((len(self.ask("games")), self.play([])[0]["id"]), (2, mine))
        self.assertEqual(self.play(["Nc3"], *look)[-1]["id"], copy)
        self.assertEqual(self.play([])[0]["id"], copy)
        for _ in range(2):
            self.assertEqual(self.play([], *look)[0]["ply"], 2)
        self.assertEqual(len(self.ask("games")), 3)
        self.assertEqual(self.play([], "--resume", copy)[0]["ply"], 3)
