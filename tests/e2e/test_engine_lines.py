"""The engine of an analysis: its lines, stepping through one, and another engine in its place."""
import time

from faults import until
from harness import PATIENCE, ProgramTest
from openapi import DocumentedTest

MATE_IN_TWO = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
BLACK_MATES = "6k1/8/8/8/8/8/r4PPP/6K1 b - - 0 1"
GAME = "1. e4 e5 2. Nf3 Nc6 1-0"

# What an engine says to "go" in the starting position.
SOUND = r"""echo 'info depth 7 multipv 1 score cp 31 pv h2h4 h7h5 a1a8'
            echo 'info depth 7 multipv 2 score mate -2 pv f2f3 e7e5 g2g4 d8h4'
            echo 'info depth 8 multipv 1 score cp 900 lowerbound pv a2a3'
            echo 'info depth 8 multipv 2 score cp 5 pv b2b3'
            echo 'info string pv a2a4'; echo bestmove h2h4"""


def moves_of(line):
    return [move["written"] for move in line["moves"]]


class LinesTest(ProgramTest):
    def guest(self, answer):
        script = self.write("guest.sh", f"""while read -r line; do echo "$line" >>{self.home}/heard
            case $line in uci) echo uciok;; isready) echo readyok;; quit) exit;; go*) {answer};;
            esac; done""")
        return "--set", f"analysis.engine=sh {script},name=Guest"

    def analyse(self, *args):
        self.program_run = self.converse("--json", "--opponent", "human", *args)
        self.program_run.hear()
        self.ask_line("analyse")

    def ask_line(self, line):
        return self.program_run.ask(line)

    def engine(self):
        return self.ask_line("lines")["view"]["engine"]


class OurLines(LinesTest):
    def analyse_mate_in_two(self):
        """`lines` answers with what there is so far, and a slow machine is not yet so deep."""
        self.analyse("--fen", MATE_IN_TWO)
        until(lambda: (best := self.engine()["lines"][0])["score"] == "#2" and best["idea"],
              "the mate and its idea")

    def test_the_best_line_comes_first_with_its_idea_and_its_arrow(self):
        self.analyse_mate_in_two()
        view = self.ask_line("lines")["view"]
        engine = view["engine"]
        best = engine["lines"][0]
        self.assertEqual((engine["score"], engine["chances"]), ("#2", 1))
        self.assertEqual(len(engine["lines"]), 3)
        self.assertEqual([move["number"] for move in best["moves"]], ["1.", "", "2."])
        self.assertEqual(moves_of(best)[0], "Ra6")
        self.assertIn("Ra6", best["idea"])
        self.assertEqual(view["arrows"][0], {"from": "a1", "to": "a6", "tone": "good"})

    def test_scores_are_whites_and_a_finished_position_shows_its_result(self):
        self.analyse("--fen", BLACK_MATES)
        engine = self.engine()
        self.assertEqual((engine["score"], engine["chances"]), ("#-1", 0))
        self.assertEqual(engine["lines"][0]["moves"][0]["number"], "1...")
        self.ask_line("Ra1")
        engine = self.engine()
        self.assertEqual((engine["score"], engine["lines"], engine["busy"]), ("0-1", [], False))

    def test_every_game_has_lines_in_both_languages(self):
        for variant in ("chess960", "ultima", "janggi"):
            with self.subTest(variant):
                self.analyse("--new", "--variant", variant, "--language", "ko")
                self.assertRegex(self.engine()["lines"][0]["idea"], "[가-힣]")
                self.program_run.kill()

    def test_the_number_of_lines_is_chosen_and_kept(self):
        self.analyse()
        self.assertEqual(self.ask_line("engine-options lines=6")["code"], "bad_request")
        self.assertEqual(self.ask_line("engine-options command=/no/such")["code"], "bad_engine")
        self.ask_line("engine-options lines=5")
        self.assertEqual(len({moves_of(line)[0] for line in self.engine()["lines"]}), 5)
        self.assertIn("lines = 5", self.settings_file.read_text())

    def test_it_can_start_switched_off(self):
        self.analyse("--set", "analysis.lines=0")
        self.assertIsNone(self.engine())
        self.ask_line("engine")
        self.assertTrue(self.engine()["lines"])

    def test_a_line_is_stored_only_when_it_is_added(self):
        self.analyse_mate_in_two()
        self.assertEqual(self.ask_line("line 4")["code"], "not_found")
        self.assertEqual(self.ask_line("line 1")["moves"][0]["san"], "Ra6")
        card = self.ask_line("next")["view"]["card"]
        self.assertRegex(card["title"], r"^Engine line · 1\.\.\.\S")
        self.assertEqual(self.ask_line("close")["ply"], 0)
        self.assertNotIn("Ra6", self.ask_line("pgn")["text"])
        self.assertEqual(self.ask_line("add-line 1")["ply"], 1)
        self.assertRegex(self.ask_line("pgn")["text"], r"1\. Ra6 \S+ 2\. \S+#")
        self.ask_line("undo")
        self.assertNotIn("Ra6", self.ask_line("pgn")["text"])

    def test_lines_are_said_in_words(self):
        said = self.run_program("--plain", "--opponent", "human", "--fen", BLACK_MATES,
                                typed="analyse\nlines\nengine\n").stdout
        self.assertRegex(said, r"Rookery: Depth \d+\n1\) #-1 1\.\.\. Ra1#\n   \S")
        self.assertTrue(said.endswith("The engine is off.\n"), said)

    def test_any_position_can_be_analysed(self):
        self.analyse()
        self.assertEqual(self.ask_line('position fen="8/8 w"')["code"], "bad_fen")
        self.assertEqual(self.ask_line(f'position fen="{BLACK_MATES}"')["fen"], BLACK_MATES)
        self.assertEqual(self.engine()["score"], "#-1")


class GuestLines(LinesTest):
    def test_its_whole_legal_lines_are_shown(self):
        self.analyse(*self.guest(SOUND))
        engine = self.engine()
        self.assertEqual((engine["name"], engine["progress"], engine["trouble"]),
                         ("Guest", "Depth 7", ""))
        self.assertEqual([(line["score"], moves_of(line)) for line in engine["lines"]],
                         [("+0.31", ["h4", "h5"]), ("#-2", ["f3", "e5", "g4", "Qh4#"])])
        self.assertRegex((self.home / "heard").read_text(),
                         r"MultiPV value 3\nposition fen .*\ngo movetime \d+\n")

    def test_ours_takes_over_from_one_that_fails(self):
        for answer, words in (("exit", "Guest has crashed"), (":", "Guest did not answer in time"),
                              ("echo bestmove e2e5", "Guest gave an illegal move"),
                              ("echo bestmove e2e4", "Guest gives no lines")):
            with self.subTest(answer):
                self.analyse("--new", *self.guest(answer))
                engine = self.engine()
                self.assertIn(words, engine["trouble"])
                self.assertEqual((engine["name"], len(engine["lines"])), ("Rookery", 3))
                self.program_run.kill()


class ServedLines(DocumentedTest, LinesTest):
    def act(self, game, action, status=200, **more):
        return self.expect(status, "POST", f"{game}/actions?view=true", {"action": action, **more})

    def await_engine(self, game, ply, ready=lambda engine: engine["lines"]):
        deadline = time.monotonic() + PATIENCE
        while not ready(engine := self.expect(
                200, "GET", f"{game}?view=true&ply={ply}")["view"]["engine"]):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
        return engine

    def test_it_follows_the_position_that_is_asked_for(self):
        self.serve()
        game = self.new_game(pgn=GAME)
        self.assertIsNone(self.expect(200, "GET", game + "?view=true")["view"]["engine"])
        self.act(game, "analyse")
        for ply, number in ((1, "1..."), (4, "3."), (2, "2.")):
            self.assertEqual(self.await_engine(game, ply)["lines"][0]["moves"][0]["number"], number)
        self.assertIsNone(self.act(game, "game")["view"]["engine"])

    def test_a_line_is_shown_at_the_chosen_move_and_kept_as_a_variation(self):
        self.serve()
        game = self.new_game(pgn=GAME)
        self.act(game, "analyse")
        self.act(game, "line", 422, subject="2:c7c5 e1e8", ply=1)
        shown = self.act(game, "line", subject="2:c7c5 g1f3 d7d6", ply=1)
        self.assertEqual([move["san"] for move in shown["moves"]], ["e4", "c5", "Nf3"])
        self.assertEqual(self.act(game, "keep", ply=3)["fen"], shown["fen"])
        self.assertIn(b"(1... c5 2. Nf3 d6) 2. Nf3 Nc6 1-0",
                      self.request("GET", game + "/pgn").body)

    def test_it_rests_until_it_is_asked_to_go_deeper(self):
        self.serve(*self.guest(SOUND))
        game = self.new_game(pgn=GAME)
        self.act(game, "analyse", ply=0)
        for searches in (1, 2):
            self.await_engine(game, 0, lambda engine: not engine["busy"])
            self.assertEqual((self.home / "heard").read_text().count("go movetime"), searches)
            self.assertTrue(self.act(game, "deeper", ply=0)["view"]["engine"]["busy"])

    def test_a_client_neither_names_nor_learns_a_command(self):
        self.serve("--set", "analysis.engine=/no/such/guest")
        game = self.new_game(pgn=GAME)
        self.act(game, "analyse")
        self.act(game, "engine-options", 403, values={"command": "sh"})
        form = self.expect(200, "POST", game + "/forms/engine-options", {})
        self.assertEqual([field["name"] for field in form["fields"]], ["lines"])
        self.assertEqual(self.await_engine(game, 0)["trouble"],
                         "guest has failed. Rookery's own engine has taken over.")
