"""A board that is wide, of points, and with pieces of its own: janggi in the window."""
from harness import TWO_PEOPLE
from window import WindowTest

JANGGI = ("--variant", "janggi", *TWO_PEOPLE)
LESSON = """title: Waiting
variant: janggi

[step]
moves: i4h4 i7h7
text: Let your turn go by.
move: e2e2
done: Nothing has moved.
"""


class Janggi(WindowTest):
    def test_a_game_is_dragged_clicked_and_passed_to_its_end(self):
        window = self.launch(*JANGGI, animated=True)
        window.expect("Cho", "Han", "72 points", "73.5 points")
        window.drag("e4", "e5")
        window.click("i10", "i8")
        window.expect_square("i8", "chariot")
        window.drag("e5", "e6")
        window.click("e7", "e6")
        window.expect("70 points")
        window.click_widget(window.button("Pass"))
        window.expect("Han to move")
        window.press("ctrl+m")
        window.expect("Han wins")

    def test_in_korean_points_and_moves_have_their_korean_names(self):
        window = self.launch(*JANGGI, "--language", "ko")
        self.assertLess(window.square("11").box().y, window.square("01").box().y)
        window.tab_to_board()
        window.press(*["Down"] * 9, *["Right"] * 8, *["Up"] * 3, "Return", "Left", "Return")
        window.expect("79졸78", "73.5점")
        window.expect_square("78", "졸")

    def test_a_new_game_leads_from_chess_to_a_chosen_set_up(self):
        window = self.launch(*TWO_PEOPLE)
        window.open_dialog("ctrl+n")
        window.choose("Game", "Janggi")
        window.choose("Han's set-up", "Elephants outside")
        window.click_widget(window.button("Start"))
        window.expect_dialogs(0)
        window.expect_square("b10", "elephant")
        window.expect_square("b1", "horse")

    def test_a_lesson_has_a_button_for_the_pass(self):
        self.write(".config/rookery/lessons/waiting.lesson", LESSON)
        window = self.launch("learn", "waiting")
        window.click_widget(window.button("Pass"))
        window.expect("Nothing has moved.")

    def test_the_editor_reaches_the_far_corner(self):
        window = self.launch(*JANGGI)
        window.open_dialog("ctrl+e")
        window.click_on("Han to move")
        window.click_on("Han horse (n)")
        window.click("h10", "i9")  # a click on a horse removes it
        window.drag("i10", "h9")
        window.expect_square("h9", "chariot")
        window.click_widget(window.button("Play"))
        window.expect_dialogs(0)
        window.expect_square("i9", "horse")
