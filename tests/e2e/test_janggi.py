"""Janggi through the host, which does not know it, and beside Fairy-Stockfish."""
import os
import random
import re
import shutil
import subprocess

from harness import TWO_PEOPLE, Conversation, ProgramTest
from test_uci import EngineTest, best

JANGGI = ("--variant", "janggi")
CHOOSE_JANGGI = "setoption name UCI_Variant value janggi"
LONE_CHARIOT = "5k3/R8/9/9/9/9/9/9/3K5/9 w - - 0 1"
CHECKS = ["a9a10", "f10f9", "a10a9", "f9f10"]


class Janggi(ProgramTest):
    def test_a_level_game_is_not_adjudicated_drawn(self):
        flat = self.write("flat.lua", 'return {name = "Flat", evaluate = function() return 0 end}')
        late = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 41"
        result = self.ask("match", f"easy:{flat}", f"easy:{flat}", *JANGGI, "--fen", late,
                          "--games", 2, "--seed", 1, "--adjudicate")
        self.assertEqual((result["games"], result["draws"]), (2, 0))

    def test_a_new_game_from_a_lesson_is_of_the_lessons_game(self):
        lesson = next(each for each in self.ask("learn", "--list") if each["variant"] == "janggi")
        game = self.play(["new cho=outer opponent=human"], "learn", lesson["id"])[-1]
        self.assertIn("/RBNA1ANBR w", game["fen"])

    def test_it_keeps_the_promises_of_the_abi(self):
        verdict = self.run_program("plugins", "--verify", "janggi").stdout
        self.assertIn("kept every promise", verdict)

    def test_a_game_with_passes_is_resumed_exported_and_read_back(self):
        self.play(["79졸78", "한수쉼", "Nc3", "a10a9"], *JANGGI, *TWO_PEOPLE)
        end = self.play(["pass", "pass"])[-1]
        self.assertEqual((end["result"], end["reason"]), ("0-1", "points"))
        pgn = self.run_program("games", end["id"]).stdout
        self.assertIn("1. Pi4-h4 pass 2. Nb1-c3 Ra10-a9 3. pass pass", pgn)
        self.assertEqual(self.ask("show", "--pgn", self.write("game.pgn", pgn))["fen"], end["fen"])

    def test_perpetual_check_loses(self):
        end = self.play(CHECKS * 2, *JANGGI, *TWO_PEOPLE, "--fen", LONE_CHARIOT)[-1]
        self.assertEqual((end["result"], end["reason"]), ("0-1", "perpetual_check"))

    def test_korean_has_its_own_names_for_points_and_for_hans_soldier(self):
        refusal = self.ask("--language", "ko", "show", *JANGGI, "a4a5", "a10a6", status=1)
        self.assertIn("41의 병이 길을 막고", refusal["detail"])


class Search(EngineTest):
    def choice(self, position):
        return best(self.say(CHOOSE_JANGGI, f"position {position}", "go depth 5"))

    def test_it_mates_on_the_tenth_rank(self):
        self.assertEqual(self.choice("fen 5k3/R8/9/9/9/9/9/9/3K5/1R7 w - - 0 1"), "b1b10")

    def test_it_passes_only_to_win_on_points(self):
        self.assertEqual(self.choice("startpos moves e2e2"), "e9e9")
        self.assertNotEqual(self.choice("startpos moves a4a5 e9e9"), "e2e2")

    def test_it_accepts_facing_generals_only_when_ahead(self):
        facing = "fen 3k5/9/9/9/9/9/P8/9/3K5/9 {} - - 0 1"
        self.assertEqual(self.choice(facing.format("w")), "d2d2")
        self.assertNotEqual(self.choice(facing.format("b")), "d10d10")

    def test_it_does_not_check_for_ever(self):
        moves = " ".join(CHECKS + CHECKS[:2])
        self.assertNotEqual(self.choice(f"fen {LONE_CHARIOT} moves {moves}"), CHECKS[2])


class BesideFairyStockfish(ProgramTest):
    def setUp(self):
        super().setUp()
        self.peer = shutil.which("fairy-stockfish", path=os.environ["PATH"] + ":/usr/games")
        if not self.peer:
            self.skipTest("fairy-stockfish is not installed")

    @staticmethod
    def moves_listed_by(engine, played):
        engine.tell(f"position startpos moves {' '.join(played)}")
        engine.tell("go perft 1")
        moves = []
        while not (line := engine.hear()).startswith("Nodes searched"):
            moves += re.findall(r"^(\w+): 1$", line)
        return sorted(moves)

    def test_random_games_have_the_same_moves(self):
        engine = Conversation(subprocess.Popen([self.peer], stdin=subprocess.PIPE,
                                               stdout=subprocess.PIPE, encoding="utf-8"))
        self.addCleanup(engine.kill)
        engine.tell(CHOOSE_JANGGI)
        game = self.converse("--json", *JANGGI, *TWO_PEOPLE)
        game.hear()
        for seed in range(6):
            chance, played = random.Random(seed), []
            state = game.ask("new")
            self.assertEqual(state["ply"], 0)
            while len(played) < 200 and state["result"] == "*":
                moves = self.moves_listed_by(engine, played)
                self.assertEqual(sorted(move["uci"] for move in state["legal"]), moves, played)
                played.append(chance.choice(moves))
                state = game.ask(played[-1])

    def test_it_is_an_opponent(self):
        states = self.play(["a4b4"], *JANGGI, "--black", f"uci:{self.peer}")
        self.assertEqual(states[-1]["ply"], 2)
