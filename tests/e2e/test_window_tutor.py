"""The tutor in the window: a lesson, hints, the coach and a review."""
from harness import SCHOLARS_MATE, TWO_PEOPLE
from sample_puzzles import ALONE, PUZZLES
from window import WindowTest

LESSON = """\
title: <b>Towers</b> & stars
chapter: Mine

[step]
text: Find the corner.
point: h1

[step]
fen: 8/8/8/8/3R4/8/8/8 w - - 0 1
text: Collect the star.
reach: d8

[step]
text: How far does it go?
ask:
wrong: One square
reply: It goes further.
right: Any distance
reply: Until something is in its way.
"""
ROW_HEIGHT = 26


class Tutor(WindowTest):
    def test_the_computer_says_why(self):
        window = self.launch("--new", "--colour", "black", "--difficulty", "easy", "--seed", 1)
        window.expect("Your move.")
        window.choose_in_menu("Why that move?")
        window.expect("Scores are for White.", "(played)")

    def test_a_lesson_is_taken_to_its_end_and_the_game_comes_back(self):
        self.write(".config/rookery/lessons/towers.lesson", LESSON)
        self.play(["e4"], *TWO_PEOPLE)
        window = self.launch("learn", "towers")
        window.expect("<b>Towers</b> & stars", "Find the corner.")
        window.click("a1")
        window.expect("✗")
        window.click("h1")
        window.expect("✓")
        window.press("ctrl+Return")
        window.expect("Collect the star.")
        window.drag("d4", "d8")
        window.expect("✓")
        window.click_on("Next")
        window.click_on("One square")
        window.expect("It goes further.")
        window.click_on("Any distance")
        window.expect("Until something is in its way.")
        window.press("ctrl+Return")
        window.expect("Brilliant!")
        window.open_dialog("ctrl+k")
        window.expect("Chess: Mine", "1 of 1 finished")
        window.close_dialog()
        window.click_on("Back to the game")
        window.expect_square("e4", "white pawn")

    def test_a_scrolled_move_list_makes_way_for_a_lesson(self):
        self.play([file + rank for ranks in ("36", "45") for file in "abcdefgh" for rank in ranks],
                  *TWO_PEOPLE)
        window = self.launch()
        last = window.find("h5")
        window.until(lambda: last.box().y < window.find("Undo").box().y, "the last move in sight")
        window.open_dialog("ctrl+k")
        window.press("Return")
        window.expect_dialogs(0)
        window.press("ctrl+b")
        window.until(lambda: window.find("h5").box().y < window.find("Undo").box().y, "it again")

    def test_the_course_is_offered_at_a_first_start(self):
        first = self.ask("learn", "--list")[0]
        window = self.start()
        window.expect_dialogs(1)
        window.press("Return")
        window.expect_dialogs(0)
        window.expect(first["title"], "Back to the game")

    def test_a_hint_comes_in_steps(self):
        self.play(["f3", "e5", "g4"], *TWO_PEOPLE)
        window = self.launch()
        window.click_on("Hint")
        window.expect("mate")
        self.assertNotIn("Qh4", window.text())
        window.press("ctrl+h", "ctrl+h")
        window.expect("Qh4#")

    def test_a_review_has_a_graph_to_click_and_a_mistake_to_try_again(self):
        self.play(SCHOLARS_MATE, *TWO_PEOPLE)
        window = self.launch("--resume", self.ask("games")[0]["id"])
        window.press("ctrl+i")
        window.expect("Nf6??", "First mistake")
        window.resize(1024, 600)
        window.until(lambda: window.find("Moves").box().height >= 8 * ROW_HEIGHT, "eight rows")
        window.press("alt+End")
        window.expect_square("f7", "white queen")
        window.click_on("Graph of White's winning chances")
        window.expect_square("f7", "black pawn")
        window.click_on("Nf6??")
        window.click_on("Try again")
        window.expect_square("g8", "black knight")
        window.click("g7", "g6")
        window.expect("✓")
        self.assertEqual(self.ask("games")[0]["ply"], len(SCHOLARS_MATE))

    def test_a_puzzle_leads_to_its_analysis(self):
        self.ask("puzzles", "--import", self.write("in.csv", PUZZLES), *ALONE)
        window = self.launch("puzzles", "fork1", *ALONE)
        window.expect("Puzzle 1")
        window.click_on("Solution")
        window.expect("Next puzzle")
        window.click_widget(window.button("Analyse"))
        window.expect("Analysis: White to move.")
        window.expect_square("d5", "white knight")
