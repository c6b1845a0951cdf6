"""What the window keeps when it is closed, killed or shares its game."""
from harness import TWO_PEOPLE
from window import WindowTest


class Starting(WindowTest):
    def test_a_game_is_resumed_after_quitting_and_after_a_kill(self):
        window = self.launch(*TWO_PEOPLE)
        window.drag("e2", "e4")
        window.expect_square("e4", "white pawn")
        window.quit()

        window = self.launch()
        window.expect_square("e4", "white pawn")
        window.drag("c7", "c5")
        window.expect_square("c5", "black pawn")
        window.kill()

        self.launch().expect_square("c5", "black pawn")

    def test_what_another_process_does_appears(self):
        window = self.launch(*TWO_PEOPLE)
        window.click("e2", "e4")
        window.expect_square("e4", "white pawn")
        self.play(["Nf6"])
        window.expect_square("f6", "black knight")
        game = self.play(["undo"])[-1]["id"]
        window.expect_square("g8", "black knight")
        self.run_program("games", "--delete", game)
        window.expect("deleted from the store")

    def test_without_a_display_it_says_so(self):
        del self.env["DISPLAY"]
        said = self.run_program("--frontend", "gtk", status=1).stderr
        self.assertIn("no display", said)
        self.assertNotIn("WARNING", said)


class WhileTheComputerThinks(WindowTest):
    def thinking_window(self):
        self.write(".config/rookery/levels/endless.lua",
                   'return { name = "Endless", budget = { time = 3600 } }')
        window = self.launch("--difficulty", "endless")
        window.drag("e2", "e4")
        window.expect("thinking")
        return window

    def test_undo(self):
        window = self.thinking_window()
        window.until(lambda: not window.is_enabled("Hint"), "Hint greyed in its place")
        window.press("ctrl+z")
        window.expect_square("e2", "white pawn")
        window.expect_gone("thinking")
        window.until(lambda: window.is_enabled("Hint"), "Hint offered again")
        self.assertEqual(self.stored_moves(), [])

    def test_a_new_game(self):
        window = self.thinking_window()
        window.open_dialog("ctrl+n")
        window.click_on("Start")
        window.expect_dialogs(0)
        window.expect_square("e2", "white pawn")
        window.expect_gone("thinking")

    def test_quitting(self):
        self.thinking_window().quit()
        self.assertEqual(self.ask("games")[0]["ply"], 1)
