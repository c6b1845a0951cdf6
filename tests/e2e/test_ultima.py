"""Ultima through the host and the terminal, neither of which knows it."""
from harness import ROOT, TWO_PEOPLE
from terminal import ScreenTest

ULTIMA = ("--variant", "ultima")
FROZEN = ("--fen", "7k/8/8/4i3/3W4/8/8/K7 w - - 0 1")


class Ultima(ScreenTest):
    def test_neither_the_host_nor_a_front_end_names_it(self):
        sources = [file for room in ("host", "frontends") for file in (ROOT / room).rglob("*")
                   if file.suffix in (".c", ".h", ".js")]
        self.assertTrue(sources)
        self.assertEqual([file for file in sources if "ultima" in file.read_text().lower()], [])

    def test_it_keeps_the_promises_of_the_abi(self):
        verdict = self.run_program("plugins", "--verify", "ultima").stdout
        self.assertIn("kept every promise", verdict)

    def test_a_game_is_undone_resumed_and_exported(self):
        self.play(["e2e5", "undo", "d2d5"], *ULTIMA, "--difficulty", "easy")
        self.assertEqual(self.play([])[0]["moves"][0]["san"], "Pd2-d5")
        pgn = self.run_program(typed="pgn\n").stdout
        self.assertIn('[Variant "Ultima"]', pgn)
        self.assertIn("1. Pd2-d5", pgn)

    def test_a_finished_game_enters_the_record(self):
        end = self.play([], *ULTIMA, "--white", "normal", "--black", "easy", "--seed", 1)[-1]
        self.play([move["uci"] for move in end["moves"]], *ULTIMA, *TWO_PEOPLE)
        [row] = self.ask("stats")
        self.assertEqual((row["variant"], row["white"]), ("ultima", 1))

    def test_a_picked_piece_shows_how_it_captures_and_whom(self):
        screen = self.launch(*ULTIMA, *TWO_PEOPLE, "--fen", "7k/8/8/8/L1p1w3/8/8/K7 w - - 0 1")
        screen.click("a4")
        screen.expect("Long leaper: Takes the enemies", "that it jumps.")
        screen.expect_square("c4", "(p)")

    def test_a_second_click_does_not_remove_a_frozen_piece(self):
        screen = self.launch(*ULTIMA, *TWO_PEOPLE, *FROZEN)
        screen.click("d4", "d4")
        screen.enter("d4d1")
        screen.expect("d4 is frozen by")
        screen.enter("Wd4@")
        screen.expect("1.  Wd4@")

    def test_the_panel_offers_to_remove_a_frozen_piece(self):
        screen = self.launch(*ULTIMA, *TWO_PEOPLE, *FROZEN)
        screen.click("d4")
        screen.click_on("[Del]")
        screen.expect("1.  Wd4@")
