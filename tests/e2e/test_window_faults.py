"""The window while its store fails."""
from faults import Locked, query, stored_games
from harness import PATIENCE, TWO_PEOPLE
from window import WindowTest


class Faults(WindowTest):
    def test_it_warns_saves_later_and_asks_before_quitting_unsaved(self):
        self.play(["a3"], *TWO_PEOPLE)
        query(self.store, "UPDATE games SET tail = 'a2a5'")
        window = self.launch(*TWO_PEOPLE)
        window.expect("stays stored, but cannot be opened")

        fault = Locked(self.store)
        fault.begin()
        window.drag("e2", "e4")
        window.expect("This game is not being saved.", fault.words)
        window.open_dialog("ctrl+q")
        window.expect("Quit without saving?")
        window.close_dialog()
        fault.end()
        window.expect_gone("not being saved")
        self.assertEqual(stored_games(self.store), ["e2e4", "a2a5"])

        fault.begin()
        self.addCleanup(fault.end)
        window.drag("e7", "e5")
        window.expect("This game is not being saved.")
        window.open_dialog("ctrl+q")
        window.click_on("Quit")
        self.assertEqual(window.process.wait(PATIENCE), 1)
        [rescued] = self.home.glob(".local/state/rookery/unsaved/*.pgn")
        self.assertIn("1. e4 e5 *", rescued.read_text())
