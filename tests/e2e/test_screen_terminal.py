"""The full screen on terminals of every kind, and what it leaves behind."""
import os
import re
import shlex
import signal
import subprocess
from pathlib import Path

from harness import SCHOLARS_MATE, TWO_PEOPLE
from terminal import BLACK, DOT, WHITE, ScreenTest

COLOUR = re.compile(r"\x1b\[(\d+;)*[34][0-8][;m]")
RGB = "2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"
DIRECT_TERMINAL = ("direct|takes colours as red green and blue,\n\tRGB, colors#0x1000000,\n"
                   f"\tsetaf=\\E[38;{RGB},\n\tsetab=\\E[48;{RGB},\n\tuse=screen-256color,\n")


class Appearance(ScreenTest):
    def test_it_follows_the_size_of_the_window(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("Nf3")
        screen.resize(140, 45)
        screen.expect("a          b", "▟")
        screen.resize(20, 8)
        screen.expect("too")
        screen.resize(46, 34)
        screen.expect_square("f3", "N")
        self.assertGreater(screen.find("Nf3")[1], screen.square("a1")[1])

    def test_the_usual_window_has_pictures(self):
        screen = self.launch(*TWO_PEOPLE, size=(80, 24))
        screen.drag("e2", "e4")
        screen.press("F4")
        screen.until(lambda: screen.square("h1") < screen.square("a8"), "the board turn")
        screen.expect_colour(WHITE, "e4")
        screen.expect_colour(WHITE, "e2", present=False)
        screen.expect_colour(BLACK, "e7")
        self.assertLess(screen.find("White")[1], screen.find("▸ Black")[1])

    def test_a_terminal_with_more_colours_than_its_name_admits_has_pictures(self):
        for variables in {"TERM": "xterm"}, {"TERM": "screen", "COLORTERM": "truecolor"}:
            screen = self.launch("--new", *TWO_PEOPLE, size=(80, 24), **variables)
            screen.expect_colour(WHITE, "e2")

    def test_true_colours(self):
        entry = self.write("direct.ti", DIRECT_TERMINAL)
        subprocess.run(["tic", "-x", "-o", self.home / ".terminfo", entry], check=True)
        screen = self.launch(size=(80, 24), TERM="direct")
        for code in "48;2;215;175;135m", "38;2;255;255;255m", "38;2;1;1;1m":
            screen.until(lambda: code in screen.text(colours=True), code)

    def test_a_capture_is_marked_among_pictures(self):
        screen = self.launch(*TWO_PEOPLE, size=(80, 24))
        screen.enter("e4", "d5")
        screen.click("e4")
        screen.expect_colour(DOT, "d5", "e5")
        screen.expect_colour(BLACK, "d5")
        screen.expect_colour(DOT, "f5", present=False)

    def test_the_first_screen_has_few_commands_and_more_ends_with_quit(self):
        screen = self.launch(*TWO_PEOPLE, size=(80, 24))
        screen.expect("F2 New", "? Hint", "F9 Quit", "/ More")
        self.assertNotRegex(screen.text(), "Review|Redo|Settings|Record")
        screen.enter(*SCHOLARS_MATE)
        screen.expect("% Review")
        screen.press("/", *["PgDn"] * 9)
        self.assertLess(screen.find("profiles")[1], screen.find("quit")[1])

    def test_no_color(self):
        self.assertRegex(self.launch().text(colours=True), COLOUR)
        screen = self.launch(NO_COLOR="1")
        screen.expect_square("e8", "k")
        screen.press("Tab")
        screen.expect_square("e2", "[P]")
        screen.press("Enter", "Up")
        for square, look in ("e2", ">P<"), ("e3", "[●]"), ("e4", " ● "):
            screen.expect_square(square, look)
        self.assertNotRegex(screen.text(colours=True), COLOUR)

    def test_eight_colours(self):
        screen = self.launch(TERM="screen", COLORTERM="")
        screen.press("Tab")
        screen.expect_square("e2", "[ P ]")
        self.assertIn("\x1b[42m", screen.text(colours=True))

    def test_without_utf8_it_is_ascii_and_english(self):
        screen = self.launch("--language", "ko", "--fen", "7k/8/8/8/8/8/1p6/K7 w - - 0 1",
                             *TWO_PEOPLE, LC_ALL="C")
        screen.enter("Kxb2")
        screen.expect("1/2-1/2", "Draw")
        self.assertTrue(screen.text().isascii())
        self.assertNotIn("?", screen.text().replace("? Hint", ""))

    def test_korean_needs_no_installed_locale_and_keeps_boxes_straight(self):
        screen = self.launch(LANG="ko_KR.UTF-8")
        screen.press("F1")
        screen.expect("닫기")
        right = screen.find("╯")[0]
        self.assertEqual(screen.find("╮")[0], right)
        self.assertEqual(screen.find("│")[0], right)


class Leaving(ScreenTest):
    def launch_from_shell(self):
        """A shell with job control, which unlike bash does not mend the terminal itself."""
        screen = self.open_terminal("exec dash -i")
        program = shlex.quote("echo $$ >pid; exec " + self.command(*TWO_PEOPLE))
        screen.enter("ulimit -c 0; stty -g >before", f"sh -c {program}")
        return screen

    def pid(self):
        return int((self.home / "pid").read_text())

    def assert_restored(self, screen):
        for name, value in ("alternate_on", "0"), ("mouse_any_flag", "0"), ("cursor_flag", "1"):
            screen.until(lambda: screen.property(name) == value, f"{name} at {value}")
        screen.enter("clear; stty -g | cmp - before && echo modes-$((1 + 1))-kept")
        screen.expect("modes-2-kept")

    def test_quitting(self):
        screen = self.launch_from_shell()
        screen.square("a1")
        self.assertEqual(screen.property("mouse_any_flag"), "1")
        screen.enter("quit")
        self.assert_restored(screen)

    def test_signals(self):
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGABRT:
            with self.subTest(signal=number.name):
                screen = self.launch_from_shell()
                screen.square("a1")
                os.kill(self.pid(), number)
                self.assert_restored(screen)

    def test_suspending_and_resuming(self):
        screen = self.launch_from_shell()
        screen.square("a1")
        screen.press("C-z")
        self.assert_restored(screen)
        screen.enter("fg")
        screen.drag("e2", "e4")
        screen.expect_square("e4", "P")
        self.assertEqual(screen.property("mouse_button_flag"), "1")

    def test_a_closed_terminal_ends_the_program_and_keeps_the_game(self):
        screen = self.open_terminal("trap '' HUP; exec " + self.command(*TWO_PEOPLE))
        screen.square("a1")
        screen.enter("e4")
        screen.expect_square("e4", "P")
        program = Path(f"/proc/{screen.property('pane_pid')}/exe")
        screen.close()
        screen.until(lambda: not program.exists(), "the program end")
        self.assertEqual(self.play([])[0]["ply"], 1)
