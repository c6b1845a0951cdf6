"""Redo, resigning, draws and clocks in the window."""
import re

from harness import TWO_PEOPLE
from window import WindowTest


class Actions(WindowTest):
    def test_what_is_undone_is_redone_by_either_key_or_the_button(self):
        self.play(["e4", "e5", "Nf3"], *TWO_PEOPLE)
        window = self.launch()
        self.assertFalse(window.is_enabled("Redo"))
        window.press("ctrl+z", "ctrl+z", "ctrl+z")
        window.expect_square("e4", "empty")
        window.press("ctrl+shift+z", "ctrl+y")
        window.expect_square("e5", "black pawn")
        window.click_on("Redo")
        window.expect_square("f3", "white knight")
        self.assertEqual(self.stored_moves(), ["e4", "e5", "Nf3"])

    def test_resigning_asks_first(self):
        self.play(["e4"], *TWO_PEOPLE)
        window = self.launch()
        window.choose_in_menu("Resign")
        window.expect_dialogs(1)
        window.press("Return")  # the default is to play on
        window.expect_dialogs(0)
        self.assertEqual(self.ask("games")[0]["result"], "*")
        window.choose_in_menu("Resign")
        window.expect_dialogs(1)
        window.click_widget(window.button("Resign"))
        window.expect("1-0", "Play again")
        self.assertEqual([row["white"] for row in self.ask("stats")], [1])

    def test_a_draw_is_declined_and_then_agreed(self):
        self.play(["e4", "e5"], *TWO_PEOPLE)
        window = self.launch()
        window.choose_in_menu("Offer a draw")
        window.click_on("Decline")
        window.expect_gone("Decline")
        window.drag("g1", "f3")
        window.expect_square("f3", "white knight")
        window.choose_in_menu("Offer a draw")
        window.click_on("Accept")
        window.expect("½-½")
        self.assertEqual(self.ask("games")[0]["result"], "1/2-1/2")


class Clocks(WindowTest):
    def test_they_start_with_the_first_move_and_a_flag_falls(self):
        window = self.launch(*TWO_PEOPLE, "--clock", "0.05+0")
        window.expect("White: clock at 0:03.0", "Black: clock at 0:03.0")
        window.drag("e2", "e4")
        window.expect("1-0", "Black: clock at 0:00.0")

    def test_a_running_one_is_spoken_of_only_by_the_minute(self):
        window = self.launch(*TWO_PEOPLE, "--clock", "29.9+0")
        window.drag("e2", "e4")
        window.until(lambda: re.search(r"Black: clock running, under \d+:00", window.text()), "it")
        self.assertEqual([name for name in window.names() if re.search(r":(?!00)\d\d", name)],
                         ["White: clock at 29:54"])

    def test_a_wrong_one_is_refused_in_its_form_and_can_be_mended(self):
        window = self.launch(*TWO_PEOPLE)
        window.open_dialog("ctrl+n")
        window.choose("Clock", "Another…")
        window.find("Time")
        window.enter("soon")
        window.expect("MINUTES+SECONDS")
        window.press("ctrl+a")
        window.enter("7+2")
        window.expect_dialogs(0)
        window.expect("White: clock at 7:00")
