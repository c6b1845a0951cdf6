"""The window's sounds, colours and large text."""
from window import WindowTest

# Notes the name of the file in memory, which is the sound's, and how it begins.
PLAYER = """#!/bin/sh
echo "$(readlink /proc/self/fd/0) $(head -c 4 "$1")" >> "$HOME/played"
"""


class Comfort(WindowTest):
    def setUp(self):
        super().setUp()
        self.write("bin/paplay", PLAYER)

    def played(self):
        file = self.home / "played"
        lines = file.read_text().splitlines() if file.exists() else []
        return [line.removeprefix("/memfd:").split()[0] for line in lines if line.endswith("RIFF")]

    def expect_played(self, window, *names):
        window.until(lambda: self.played() == list(names), f"the sounds {names}")

    def test_low_time_sounds(self):
        window = self.launch("--opponent", "human", "--clock", "0.175+0")
        window.click("e2", "e4")
        window.until(lambda: "low-time" in self.played(), "the warning")

    def test_the_settings_hold_at_once_and_in_the_file(self):
        window = self.launch("--opponent", "human")
        window.click("e2", "e4")
        self.expect_played(window, "move")
        usual = window.find("Lessons").box().width
        window.open_dialog("ctrl+comma")
        window.choose("Board colours", "High contrast")
        window.click_on("Sounds")
        window.click_on("Large text")
        window.until(lambda: "large_text = true" in self.settings_file.read_text(), "the file")
        self.assertIn("board = contrast\nsounds = false\n", self.settings_file.read_text())
        window.close_dialog()
        window.until(lambda: window.find("Lessons").box().width > usual, "larger text")
        window.click("d7", "d5")
        window.expect_square("d5", "pawn")
        window.quit()
        self.assertEqual(self.played(), ["move"])
