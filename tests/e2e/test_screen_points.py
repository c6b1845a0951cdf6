"""A board of points, larger than 8 by 8, in the full screen and in line mode."""
from harness import TWO_PEOPLE, ProgramTest
from terminal import ScreenTest

JANGGI = ("--variant", "janggi", *TWO_PEOPLE)
LESSON = """title: Waiting
variant: janggi

[step]
mark: i9
arrows: a10a8
text: Do nothing.
move: e2e2
hint: Touch no piece.
done: Nothing has moved.
"""


class Screen(ScreenTest):
    def launch_in_korean(self, *args):
        self.write(self.settings_file, "[ai]\ndifficulty = normal\n")
        screen = self.open_terminal("exec " + self.command(*args, "--language", "ko"))
        screen.expect("1    2    3    4    5    6    7    8    9")
        return screen

    def test_it_fits_with_its_palaces_sides_and_points(self):
        for size in (80, 24), (77, 22), (68, 22):
            with self.subTest(size=size):
                screen = self.launch(*JANGGI, size=size)
                screen.expect("Cho", "Han", " 72", " 73.5", "Pass")
                screen.expect_square("e2", "▐楚")
                screen.expect_square("e9", "▐漢")
                self.assertEqual([screen.text().count(sign) for sign in "╱╲"], [4, 4])

    def test_the_mouse_reaches_the_last_file_and_rank(self):
        for size in (80, 24), (80, 22), (120, 36), (140, 45), (72, 14):
            with self.subTest(size=size):
                screen = self.launch(*JANGGI, "--new", size=size)
                screen.click("i1")
                screen.expect_square("i3", "●")
                screen.click("i3")
                screen.drag("i10", "i8")
                screen.expect_square("i8", "'車")
                screen.expect_square("i10", "'┐'")

    def test_the_cursor_follows_a_turned_board(self):
        screen = self.launch(*JANGGI)
        screen.press("F4", "Tab", "Enter", "Down", "Left", "Enter")
        screen.expect_square("f3", "[楚")

    def test_two_passes_end_the_game(self):
        screen = self.launch(*JANGGI)
        screen.press("C-p")
        screen.expect("▸  Han")
        screen.enter("pass")
        screen.expect("0-1")

    def test_korean_reads_both_notations_and_writes_its_own(self):
        screen = self.launch_in_korean(*JANGGI)
        screen.enter("79졸78", "a10a9")
        screen.expect("79졸78", "11차21", "초", "한")

    def test_a_lesson_has_its_marks_and_a_button_for_the_pass(self):
        self.write(".config/rookery/lessons/waiting.lesson", LESSON)
        screen = self.launch("learn", "waiting")
        screen.expect_square("i9", "(┤)")
        screen.expect("a10→a8")
        screen.click_on("Pass")
        screen.expect("Nothing has moved.")

    def test_in_korean_a_digit_begins_a_move_and_presses_no_button(self):
        self.write(".config/rookery/lessons/waiting.lesson", LESSON)
        screen = self.launch_in_korean("learn", "waiting")
        screen.write("11차21")
        screen.expect("› 11차21")

    def test_the_settings_choose_the_glyphs(self):
        self.write(self.settings_file, "[ai]\ndifficulty = normal\n[ui]\npieces = hangul\n")
        self.launch(*JANGGI).expect_square("a1", "▐차")

    def test_plain_ascii(self):
        screen = self.launch(*JANGGI, LC_ALL="C")
        screen.expect_square("e2", "K")
        screen.expect_square("e9", "k")
        screen.expect("|  \\ | /  |")
        self.assertTrue(screen.text().isascii())


class LineMode(ProgramTest):
    def say(self, *lines, language="en"):
        return self.run_program(*JANGGI, "--language", language,
                                typed="".join(f"{line}\n" for line in lines)).stdout

    def test_the_diagram_has_lines_and_points(self):
        said = self.say("board")
        self.assertIn("10  r---n---b---a---+---a---b---n---r\n"
                      "    |   |   |   | \\ | / |   |   |   |\n"
                      " 9  +---+---+---+---k---+---+---+---+\n", said)
        self.assertIn("    a   b   c   d   e   f   g   h   i\nPoints: Cho 72, Han 73.5.\n", said)

    def test_the_whole_board_can_be_heard(self):
        said = self.say("pieces han", "square i10", "flip")
        for words in "chariot a10, i10", "Han has 73.5 points.", "\ni10, ", "Han is now at":
            self.assertIn(words, said)

    def test_korean_names_points_and_moves_its_own_way(self):
        said = self.say("legal 79", "i4h4", "41병42", "moves", "pieces 한", language="ko")
        for words in "79졸69", "1. 79졸78 41병42\n", "병 42, 43":
            self.assertIn(words, said)
