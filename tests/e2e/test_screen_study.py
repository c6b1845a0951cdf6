"""Analysis and the library in the full screen, at its usual size."""
import re

from harness import TWO_PEOPLE
from terminal import BLUE, GREEN, RED, WHITE, ScreenTest

RIGHT_BUTTON, WITH_ALT = 2, 8
STUDY = """[White "Ann"]
[Black "Bob"]
[WhiteElo "1850"]
[Event "Club night"]
[Result "1-0"]

1. e4 {Best by test. [%csl Rd5]} e5 (1... c5! {Sharp.} 2. Nf3 (2. c3?!) d6) 2. Nf3 Nc6 1-0
"""
LIBRARY = "".join(
    f'[White "{white}"]\n[Black "{black}"]\n[Event "{event}"]\n[Result "{result}"]\n\n'
    f"{moves} {result}\n\n" for white, black, event, moves, result in [
        ("Ann Lee", "Bob", "The long winter tournament of the northern clubs", "1. e4 e5", "1-0"),
        ("Cid", "Ann Lee", "Summer", "1. e4 c5", "0-1"),
        ("Dora", "Bob", "Summer", "1. d4 d5", "1/2-1/2")])


class StudyTest(ScreenTest):
    def analyse(self, pgn=STUDY, *args, size=(80, 24), **variables):
        screen = self.launch("--pgn", self.write("study.pgn", pgn), *args, size=size, **variables)
        screen.press("C-a", "Home")
        screen.expect("; ")
        return screen


class Tree(StudyTest):
    def test_it_is_read_and_walked_with_the_arrows(self):
        screen = self.analyse()
        screen.expect("1. e4 Best by test.", "├ 1... c5! Sharp.", "│ ├ 2. c3?!", "Ann 1850")
        screen.press("Right")
        screen.expect_colour(RED, "d5")
        screen.press(*["Down"] * 4)
        screen.expect_colour(WHITE, "c3")
        screen.press("Up")
        screen.expect_colour(WHITE, "f3")
        screen.press("Left")
        screen.expect_colour(WHITE, "g1")

    def test_a_click_on_a_variation_begins_the_analysis(self):
        screen = self.launch("--pgn", self.write("study.pgn", STUDY), size=(80, 24))
        screen.click_on("c3?!")
        screen.expect("Analysis: Black to move.")
        screen.expect_colour(WHITE, "c3")

    def test_a_variation_is_made_signed_deleted_and_brought_back(self):
        screen = self.analyse()
        screen.drag("d2", "d4")
        screen.enter("glyph !?")
        screen.expect("├ 1. d4!?")
        screen.click_cell(screen.find("d4!?"), RIGHT_BUTTON)
        screen.click_on("Delete from here")
        screen.expect_gone("d4!?")
        screen.press("F3")
        screen.expect("├ 1. d4!?")

    def test_a_comment_is_edited_in_its_middle(self):
        screen = self.analyse()
        screen.press("Right")
        screen.write(";")
        screen.press("Home", "DC", "R", "End", "Left", "BSpace")
        screen.enter("t한")
        screen.expect("1. e4 Rest by test한.")

    def test_a_long_tree_follows_the_move_and_can_be_scrolled(self):
        words = " ".join(f"word{number}" for number in range(300))
        screen = self.analyse(f"1. e4 {{{words}}} e5 (1... c5) {'{' + 'x' * 90 + '}'} 2. Nf3 *")
        screen.expect("word0 ")
        screen.press("End")
        screen.expect("2. Nf3")
        screen.press("Home", *"]" * 30)
        screen.expect("word120")
        self.assertNotIn("word0 ", screen.text())

    def test_in_ascii_and_in_the_smallest_window(self):
        screen = self.analyse(LC_ALL="C", NO_COLOR=1)
        screen.expect("+ 1... c5! Sharp.")
        screen.resize(58, 11)
        screen.press("End")
        screen.expect("Nc6")
        self.assertTrue(screen.text().isascii())


class Shapes(StudyTest):
    def test_the_right_button_draws_and_rubs_out(self):
        screen = self.analyse()
        screen.drag("a3", "a6", RIGHT_BUTTON)
        screen.drag("h4", "h4", RIGHT_BUTTON + WITH_ALT)
        screen.expect_colour(GREEN, "a4", "a6")
        screen.expect_colour(BLUE, "h4")
        screen.drag("a3", "a6", RIGHT_BUTTON)
        screen.expect_colour(GREEN, "a4", present=False)

    def test_the_keys_draw(self):
        screen = self.analyse()
        screen.press("@", "#", "Enter", "Up", "Up", "Up", "Enter", "Escape")
        screen.expect_gone("at each end")
        screen.expect_colour(RED, "e3", "e5")
        screen.press("F5")
        screen.expect("[%cal Re2e5]")

    def test_a_board_of_points_has_signs(self):
        screen = self.launch("--variant", "janggi", *TWO_PEOPLE)
        screen.enter("i4h4", "analyse", "shape Rb5", "shape Gh5h7")
        screen.expect_square("b5", "(┼)")
        screen.expect_square("h6", "↑")


class Engine(StudyTest):
    def test_a_line_is_stepped_into_and_added(self):
        screen = self.launch("--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", *TWO_PEOPLE,
                             size=(80, 24))
        screen.press("C-a")
        screen.expect("1 #1    1. Ra8#", "mate")
        screen.press("Enter")
        screen.expect_colour(WHITE, "a8")
        screen.click_on("Add to the tree")
        screen.expect("White wins by checkmate.")
        screen.press("C-e")
        screen.expect_gone("Rookery")

    def test_a_score_of_two_digits_stands_apart_from_the_name(self):
        screen = self.launch("--fen", "rn2k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
                             *TWO_PEOPLE, size=(80, 24))
        screen.press("C-a")
        screen.until(lambda: re.search(r"\+\d\d\.\d\d Rookery", screen.text()), "the score")


class Library(StudyTest):
    def setUp(self):
        super().setUp()
        self.run_program("games", "--import", self.write("library.pgn", LIBRARY))

    def test_typing_searches_and_enter_opens(self):
        screen = self.launch("--new", *TWO_PEOPLE, size=(80, 24))
        screen.press("F6")
        screen.expect("Dora")
        screen.write("ann lee")
        screen.expect_gone("Dora")
        screen.press("Up", "Up", "Left", "Left", "Left")
        screen.expect("White won")
        screen.expect_gone("Cid")
        screen.press("Down", "Down")
        screen.expect("The long winter tournament of the northern clubs")
        screen.write("x")
        screen.expect("No saved game matches.")
        screen.press("BSpace", "Enter")
        screen.expect_gone("Saved games")
        screen.expect("Ann Lee", "Bob")

    def test_a_move_of_the_explorer_is_played(self):
        screen = self.launch("--new", *TWO_PEOPLE, size=(80, 24))
        screen.press("C-a", "C-e", "=")
        screen.click_on("e4           2")
        screen.expect("c5           1")
        screen.expect_colour(WHITE, "e4")


class Exports(StudyTest):
    def test_a_file_is_saved_beside_what_is_there(self):
        older = self.write("position-1.svg", "mine")
        screen = self.analyse()
        screen.enter("svg")
        screen.expect("Saved as")
        self.assertIn("<svg", (self.home / "position-2.svg").read_text())
        self.assertEqual(older.read_text(), "mine")
