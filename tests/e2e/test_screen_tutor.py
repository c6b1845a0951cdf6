"""The tutor in the full screen."""
from harness import SCHOLARS_MATE, TWO_PEOPLE
from sample_lesson import BEFORE_A_BLUNDER, MATE_IN_ONE, SAMPLE, SAMPLE_PATH
from sample_puzzles import ALONE, PUZZLES
from terminal import GREEN, POINTED, ScreenTest


class Advice(ScreenTest):
    def test_a_hint_in_steps(self):
        screen = self.launch("--fen", MATE_IN_ONE, *TWO_PEOPLE)
        screen.press("?")
        screen.click_on("Which piece?")
        screen.expect_square("a1", "(R)")
        screen.press("Enter")
        screen.expect("✓ a1→a8")
        screen.expect_square("a4", "↑")
        screen.press("F4")
        screen.expect_square("a4", "↓")
        screen.press("0")
        screen.expect_gone("a1→a8")

    def test_circles_and_arrows_are_painted_among_pictures(self):
        screen = self.launch("--fen", MATE_IN_ONE, *TWO_PEOPLE, size=(80, 24))
        screen.press("?")
        screen.click_on("Which piece?")
        screen.expect_colour(POINTED, "a1")
        screen.press("Enter")
        screen.expect_colour(GREEN, "a2", "a5", "a8")
        screen.expect_colour(GREEN, "b5", present=False)

    def test_the_lit_button_has_another_key_while_enter_is_the_cursors(self):
        screen = self.launch("--fen", MATE_IN_ONE, *TWO_PEOPLE)
        screen.press("?")
        screen.expect("Enter Which piece?")
        screen.press("Tab")
        screen.expect("> Which piece?")
        screen.press(">")
        screen.expect_square("a1", "(R)")

    def test_the_coach_is_a_setting(self):
        screen = self.launch("--fen", BEFORE_A_BLUNDER, "--difficulty", "easy")
        screen.press("F8", "Down", "Down", "Down", "Right")
        screen.click_on("Close")
        screen.enter("g4")
        screen.expect("0 Play on")
        screen.click_on("Take it back")
        screen.expect_square("g2", "P")

    def test_a_mistake_is_reviewed_and_tried_again(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter(*SCHOLARS_MATE)
        screen.press("%")
        screen.expect("Nf6??", "First mistake")
        x, y = screen.find("  ?  ")
        screen.click_cell((x + 2, y - 1))
        screen.expect("Blunder", "✗ h5→f7")
        screen.press("Enter")
        screen.expect("Find a")
        self.assertNotIn("Qh5", screen.text())
        screen.click("g7", "g6")
        screen.click_on("Enter Back to the review")
        screen.expect("Blunder")

    def test_a_review_without_unicode_or_colours(self):
        screen = self.launch(*TWO_PEOPLE, LC_ALL="C", NO_COLOR=1)
        screen.enter(*SCHOLARS_MATE, "review")
        screen.click_on("First mistake")
        screen.expect("######", "x h5>f7")
        screen.expect_square("g7", "p")
        self.assertTrue(screen.text().isascii())


class Lessons(ScreenTest):
    def setUp(self):
        super().setUp()
        self.write(SAMPLE_PATH, SAMPLE)

    def go_on(self, screen, text):
        screen.expect("Enter ")
        screen.press("Enter")
        screen.expect(text)

    def test_a_lesson_by_mouse_and_keys(self):
        screen = self.launch("learn", "sample")
        screen.expect_square("b2", "( )")
        screen.expect_square("d6", "↑")
        self.go_on(screen, "Point at e4.")
        screen.click("e4")
        self.go_on(screen, "Take the stars.")
        screen.expect_square("h8", "★")
        screen.drag("d4", "d8")
        screen.expect_square("d8", "R")
        screen.enter("d8h8")
        self.go_on(screen, "Which is it?")
        screen.press("1")
        screen.expect("✗ Look again.")
        screen.click_on("2 A rook")
        screen.expect("✓ So it is.")
        self.go_on(screen, "Give mate.")
        self.assertLess(screen.square("h1"), screen.square("a1"))
        screen.click("a8", "a1")
        screen.expect("That is mate.")
        self.go_on(screen, "Brilliant!")
        screen.expect("★")

    def test_a_button_keeps_its_key_from_step_to_step(self):
        screen = self.launch("learn", "sample")
        self.go_on(screen, "Point at e4.")
        screen.expect("7 Back", "9 Skip")
        screen.press("9", "9")
        screen.expect("Which is it?", "2 A rook", "7 Back", "9 Skip")

    def test_a_long_text_scrolls(self):
        screen = self.launch("learn", "sample")
        screen.expect("number 1 of")
        self.assertNotIn("d4→d7", screen.text())
        screen.press(*["PgDn"] * 9)
        screen.expect("d4→d7")
        screen.press(*["["] * 40)
        screen.expect("number 1 of")

    def test_the_list_leads_to_a_lesson_and_back_to_the_game(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("e4")
        screen.press("+", *["PgDn"] * 9)
        screen.expect("Chess: Trials")
        self.assertNotIn("Sample", screen.text())
        screen.press("Enter")
        screen.expect("Sample")
        screen.click_on("Chess: Trials")
        screen.expect_gone("Sample")
        screen.write("trials")
        screen.expect("Sample")
        screen.expect_gone("The pieces")
        screen.press("Enter")
        screen.expect_square("d4", "R")
        screen.click_on("Back to the game")
        screen.expect_square("e4", "P")

    def test_the_welcome_starts_the_course(self):
        screen = self.open_terminal("exec " + self.command())
        screen.expect("How well do you play?")
        screen.press("Up", "Up", "Enter")
        screen.click_on("Back to the game")
        screen.expect("Computer (400)")


class Puzzles(ScreenTest):
    def test_one_is_taken_from_the_list_and_the_game_comes_back(self):
        self.run_program("puzzles", "--import", "-", *ALONE, typed=PUZZLES)
        screen = self.launch("--fen", MATE_IN_ONE, *ALONE, *TWO_PEOPLE)
        screen.press("&")
        screen.expect("All themes")
        screen.press("Enter")
        screen.expect("Find the best move")
        screen.click_on("Solution")
        screen.expect("The solution:", "Next puzzle")
        screen.press("<")
        screen.expect("White to move")
