"""The menus of the full screen."""
from harness import TWO_PEOPLE
from terminal import ScreenTest


class Menus(ScreenTest):
    def test_a_new_game_with_a_coin_toss(self):
        screen = self.launch("--difficulty", "easy")
        screen.press("F2", "Down", "Down", "Left")
        screen.expect("Coin toss")
        screen.press("Enter")
        screen.expect("Coin toss: you play")

    def test_a_new_game_for_two_by_mouse(self):
        screen = self.launch()
        screen.click_on("New")
        screen.click_on("Play the computer")
        screen.expect("Two players")
        screen.click_on("Start")
        screen.expect("White to move.")

    def test_a_form_gains_a_text_and_stays_open_when_refused(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.press("F2", *["Down"] * 3, "Left", "Down", "C-u")
        screen.enter("7 x")
        screen.expect("[ 7 x", "MINUTES+SECONDS")
        screen.press("BSpace", "BSpace")
        screen.enter("+2")
        screen.expect("7:00")
        screen.expect_gone("New game")

    def test_every_action_is_under_more(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("e4")
        screen.click_on("More")
        screen.click_on("Offer a draw")
        screen.expect("Black offers a draw")
        screen.click_on("Decline")
        screen.expect_gone("offers a draw")
        screen.press("/", *["PgDn"] * 9)
        screen.click_on("help")
        screen.expect("Drag a piece")

    def test_an_action_that_is_not_open_says_why(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("Offer a draw")
        screen.expect("The game has not begun")

    def test_resigning_is_asked_first_and_a_hasty_enter_cancels(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("e4", "resign", "", "e5", "resign")
        screen.expect("Resign this game?")
        screen.click_on("[ Resign ]")
        screen.expect("0-1", "e5")

    def test_settings_hold_at_once_and_at_the_next_start(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.press("F8", "Down", "Down", "Right", "Up", "Up", "Left")
        screen.click_on("닫기")
        screen.click("e2")
        screen.expect_square("e2", ">P<")
        screen.expect_square("e4", " ")
        self.assertEqual(self.ask("config")["ui"]["language"], "ko")
        screen.enter("도움말")
        screen.expect("마우스")

    def test_the_board_takes_the_chosen_colours(self):
        screen = self.launch(*TWO_PEOPLE, size=(80, 24))
        screen.expect_colour(137, "d4")
        screen.press("F8", "Down", "Left")
        screen.expect("High contrast")
        screen.click_on("Close")
        screen.expect_colour(241, "d4")
        screen.expect_colour(246, "e4")

    def test_a_stored_game_is_resumed_and_then_deleted(self):
        self.play(["d4"], *TWO_PEOPLE)
        screen = self.launch("--new", *TWO_PEOPLE)
        screen.enter("e4", "e5", "Nf3", "games")
        screen.expect("Moves")
        screen.press("Down")
        screen.click_on("Resume")
        screen.expect_square("d4", "P")
        screen.press("F6", "Tab", "Enter")
        screen.expect("Delete this game for good?")
        screen.click_on("[ Delete ]")
        screen.expect("Saved games")
        self.assertEqual(screen.text().count("White – Black"), 1)
        self.assertEqual([game["ply"] for game in self.ask("games")], [3])

    def test_many_stored_games_come_a_page_at_a_time(self):
        games = "".join(f'[White "Number {number}."]\n\n1. e4 *\n\n' for number in range(1, 205))
        self.run_program("games", "--import", self.write("many.pgn", games))
        screen = self.launch("--new", *TWO_PEOPLE)
        screen.enter("games")
        screen.expect("Number 1.")
        screen.click_on("[ More ]")
        screen.expect("Number 200.", "Number 201.")
        self.assertNotIn("[ More ]", screen.text())
        screen.press("Enter")
        screen.expect_square("e4", "P")
        screen.expect("Number 201.")

    def test_pgn_is_copied_shown_and_saved_beside_what_is_there(self):
        older = self.write("rookery-1.pgn", "mine")
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("e4", "e5", "pgn")
        screen.expect("1. e4 e5 *")
        screen.click_on("Save to a file")
        screen.expect("Saved as")
        self.assertEqual(screen.tmux("show-buffer"), (self.home / "rookery-2.pgn").read_text())
        self.assertEqual(older.read_text(), "mine")

    def test_help_scrolls_in_a_low_window(self):
        screen = self.launch(size=(60, 14))
        screen.press("F1")
        screen.expect("Mouse")
        screen.press(*["PageDown"] * 9)
        screen.expect("Frozen")
        screen.press("Escape")
        screen.expect_gone("Frozen")
