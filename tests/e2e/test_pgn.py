"""PGN in, through the store, and out again."""
import json
import os
import shutil
import subprocess

from harness import ProgramTest

ANNOTATED = """[Event "Club \\"night\\""]
[White "김민수"]
[Black "Müller"]
[Result "0-1"]
[PlyCount "4"]
[Annotator "Me"]

% an escaped line
{Before} 1.e4! {[%clk 0:03:00]} {Best by test} 1…e5 (1... c5 2. Nf3 (2. c3 ±) 2... d6) {Solid}
2. Nf3 $14 ; not } yet
Nc6?! (2... -- 3. Nxe5) 0-1
"""
MOVETEXT = ("{Before} 1. e4 $1 {Best by test [%clk 0:03:00]} 1... e5 (1... c5 2. Nf3 (2. c3 $16) "
            "2... d6) {Solid} 2. Nf3 $14 {not ) yet} 2... Nc6 $6 (2... -- 3. Nxe5) 0-1")
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"


def movetext(pgn):
    return " ".join(pgn.split("\n\n")[1].split())


class Pgn(ProgramTest):
    def show(self, text, *args, status=0):
        done = self.run_program("show", "--json", "--pgn", self.write("in.pgn", text), *args,
                                status=status)
        return [json.loads(line) for line in done.stdout.split("\n") if line]

    def stored(self, text, *lines):
        return self.play(lines, "--pgn", self.write("in.pgn", text))[-1]

    def export(self, state):
        return self.run_program("games", state["id"]).stdout

    def test_annotations_survive_the_store_and_a_second_import(self):
        pgn = self.export(self.stored(ANNOTATED))
        self.assertEqual(movetext(pgn), MOVETEXT)
        for tag in ANNOTATED.splitlines()[:6]:
            self.assertIn(tag, pgn)
        self.assertEqual(self.export(self.stored(pgn)), pgn)
        self.assertEqual((self.home / "in.pgn").read_text(), pgn)

    def test_pgn_extract_reads_the_export_cleanly(self):
        peer = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
        pgn = self.export(self.stored(ANNOTATED))
        done = subprocess.run([peer, "-s"], input=pgn, capture_output=True, encoding="utf-8")
        self.assertEqual(done.stderr, "")
        self.assertIn("Nxe5", done.stdout)

    def test_another_move_keeps_the_undone_one_as_a_variation(self):
        pgn = self.export(self.stored(ANNOTATED, "undo", "d6"))
        self.assertEqual(movetext(pgn), MOVETEXT.split("Nc6")[0] +
                         "d6 (2... Nc6 $6 {[%end 0-1 recorded]}) (2... -- 3. Nxe5) *")
        self.assertNotIn("PlyCount", pgn)

    def test_clocks_come_in_and_go_out(self):
        timed = '[TimeControl "180+2"]\n\n1. d4 {[%clk 0:03:01.5]} 1... d5 {[%clk 0:02:40]} *'
        state = self.stored(timed)
        self.assertEqual(state["clock"], {"white": 181_500, "black": 160_000, "running": None})
        self.assertEqual(movetext(self.export(state)), timed.split("\n")[-1])
        self.assertEqual(self.stored(timed, "c4")["clock"]["running"], "black")

    def test_play_past_an_unclaimed_draw_is_kept(self):
        for ending, expected in {"e4 1-0": (9, "1-0", "recorded"), "*": (8, "*", None),
                                 "½-½": (8, "1/2-1/2", "threefold_repetition")}.items():
            state = self.ask("show", "--resume", self.stored(f"{SHUFFLE} {ending}")["id"])
            self.assertEqual((state["ply"], state["result"], state["reason"]), expected)
        self.assertEqual(self.stored(f"{SHUFFLE} e4 1-0", "undo", "d4")["ply"], 9)

    def test_an_imported_game_can_be_played_on_and_never_counts(self):
        path = self.write("in.pgn", "1. f3 e5 2. g4")
        self.assertEqual(self.ask("best", "--pgn", path, "--difficulty", "hard")["san"], "Qh4#")
        first, last = self.play(["Qh4"], "--pgn", path, "--colour", "black")
        self.assertEqual(first["players"], {"white": "computer", "black": "human"})
        self.assertEqual((last["result"], self.ask("stats")), ("0-1", []))

    def test_one_bad_game_is_placed_and_spoils_no_other(self):
        faults = {"1. e4 Ke3 *": "1...Ke3", "1. e4 {open *": "never closed",
                  "1. e4 (1. d4 *": "never closed",
                  "1. e4 ) *": "closes no",
                  "1. e4 f5 2. Qh5+ -- *": "2...--",
                  '[Variant "Atomic"] 1. e4 *': "Atomic", '[FEN "8/8"] *': "FEN",
                  "[FEN 8/8] *": "tag", "1. " + "x" * 999: "not a move"}
        for fault, cause in faults.items():
            with self.subTest(fault[:40]):
                first, bad, last = self.show(
                    f'1. e4 e5\n\n[Event "b"]\n{fault}\n\n[Event "c"]\n1. d4 *', status=1)
                self.assertEqual((first["ply"], bad["code"], last["ply"]), (2, "bad_pgn", 1))
                self.assertRegex(bad["detail"], f"in.pgn:4: .*{cause}")

    def test_games_are_told_apart_without_tags_or_results(self):
        text = 'My games\n1. e4 e5\n\n1. d4\n[Event "a"]\n\n[Event "b"]\n\nc4 c5 g3 1-0 {Won} Nf3 *'
        self.assertEqual([game["ply"] for game in self.show(text)], [2, 1, 0, 3, 1])
        self.assertEqual(self.show(text, "--game", 4)[0]["ply"], 3)
        self.assertEqual(self.show(text, "--game", 6, status=1)[0]["code"], "not_found")
        self.assertEqual(self.show(text, "--check"), [{"games": 5, "bad": 0}])
        self.assertIn("no game", self.show("Dear diary\n", status=1)[0]["detail"])

    def test_every_variant_reads_its_own_export(self):
        for variant in ("chess960", "ultima"):
            states = self.play([], "--new", "--variant", variant, "--opponent", "human")
            game = self.ask("show", "--resume", states[-1]["id"])
            moves = []
            for ply in range(40):
                legal = self.ask("show", "--resume", game["id"], *moves)["legal"]
                if legal:
                    moves.append(max(legal, key=lambda move: len(move["captures"]))["uci"])
            game = self.play(moves, "--resume", game["id"])[-1]
            self.assertEqual(self.show(self.export(game))[0]["moves"], game["moves"])

    def test_moves_and_positions_are_read_as_when_they_are_typed(self):
        [state] = self.show("1. e4, d5 2. e×d5 ♛×d5 3. ♘ｃ３ Qe5†")
        self.assertEqual([move["san"] for move in state["moves"]],
                         ["e4", "d5", "exd5", "Qxd5", "Nc3", "Qe5+"])
        [state] = self.show('[FEN "6k1/5ppp/8/8/8/8/8/R5K1\u00a0w - - bm Ra8;"]\n1. Ra8')
        self.assertEqual(state["reason"], "checkmate")

    def test_encodings_and_standard_input(self):
        text = '[White "김민수"]\r\n[Black "이영희"]\r\n\r\n1. e4 *\r\n\r\n1. d4 *\r\n'
        for encoding in ("utf-8-sig", "utf-16", "cp949"):
            shown = self.run_program("show", "--pgn", self.write("in.pgn", text.encode(encoding)),
                                     "--language", "ko")
            self.assertIn("1. 김민수 - 이영희", shown.stdout)
        self.assertIn("2. White - Black", self.run_program("show", "--pgn", "-", typed=text).stdout)
        self.assertEqual(self.play([text], "--pgn", "-")[0]["ply"], 1)

    def test_text_stays_text(self):
        text = '[White "\x1b[2J\\"] 1. d4 \\\\"]\n\n1. e4 ;\x1b]0;x\x07 } 2. Ke2 {\n*'
        pgn = self.export(self.stored(text))
        self.assertNotIn("\x1b", pgn + self.run_program("show", "--pgn", "in.pgn").stdout)
        self.assertEqual([game["ply"] for game in self.show(pgn)], [1])

    def test_limits_refuse_only_the_game_that_passes_them(self):
        def nested(depth):
            return "1. e4 " + "(1. d4 " * depth + ")" * depth
        self.assertEqual(self.show(nested(1000))[0]["ply"], 1)
        for text in (nested(1001), "1. e4 {" + "long\n" * 1_800_000 + "}", f"{SHUFFLE}\n" * 2501,
                     '[A "b"]\n' * 20_000):
            bad, good = self.show(f"{text} *\n1. d4 *", status=1)
            self.assertEqual((bad["code"], good["ply"]), ("too_large", 1))
