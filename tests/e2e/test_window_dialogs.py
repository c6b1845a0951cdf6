"""The window's dialogs, its files and its clipboard."""
import subprocess

from faults import query
from harness import TWO_PEOPLE
from window import WindowTest


class Dialogs(WindowTest):
    def test_a_first_start_asks_for_a_level(self):
        window = self.start()
        window.expect_dialogs(1)
        window.expect("How well do you play?")
        window.press("Down", "Down", "Return")
        window.expect_dialogs(0)
        window.expect("Computer (900)")
        self.assertEqual(self.ask("config")["ai"]["difficulty"], "even")

    def test_a_rated_ending_is_said_and_shows_in_progress(self):
        window = self.launch("--difficulty", "1000")
        self.play(["e4", "resign"], "--difficulty", "1000", "--new")
        window.open_dialog("ctrl+g")
        window.press("Return")
        window.expect("Your rating falls from 1000 to 825.")
        window.open_dialog("ctrl+shift+r")
        window.expect("● Against the computer", "825", "1 rated, provisional")

    def test_a_new_game_as_black(self):
        window = self.launch("--difficulty", "easy")
        window.open_dialog("ctrl+n")
        window.choose("My colour", "Black")
        window.click_on("Start")
        window.expect_dialogs(0)
        window.until(lambda: window.square("a1").box().y < window.square("a8").box().y, "a flip")
        window.until(lambda: self.stored_plies() == [1], "the computer's first move")
        self.assertEqual(self.ask("games")[0]["players"], {"white": "computer", "black": "human"})

    def test_preferences_hold_at_once_and_are_written_beside_the_comments(self):
        self.write(self.settings_file, "; Mine\n[ui]\n; I like dots\nshow_moves = true\n")
        window = self.launch(*TWO_PEOPLE)
        window.open_dialog("ctrl+comma")
        window.click_on("Show legal moves")
        window.choose("Language", "한국어")
        window.expect("언어")
        window.close_dialog()
        window.expect_square("e2", "폰")
        written = self.settings_file.read_text()
        self.assertIn("; Mine\n[ui]\n; I like dots\nshow_moves = false\n", written)
        self.assertIn("language = ko\n", written)

    def test_a_default_personality_gives_way_to_a_default_game_that_it_does_not_play(self):
        self.write(self.settings_file, "[ai]\ndifficulty = easy\npersonality = gambiteer\n")
        window = self.launch()
        window.open_dialog("ctrl+comma")
        window.choose("Default game", "Ultima")
        window.expect_gone("Gambiteer")
        settings = self.ask("config")
        self.assertEqual([settings["game"]["variant"], *map(settings["ai"].get, (
            "difficulty", "personality"))], ["ultima", "easy", "balanced"])

    def test_a_saved_game_is_deleted_after_a_question(self):
        kept = self.play(["d4"], *TWO_PEOPLE)[-1]["id"]
        self.play(["e4"], "--new", *TWO_PEOPLE)
        window = self.launch()
        window.open_dialog("ctrl+g")
        window.press("Delete")
        window.expect_dialogs(2)
        window.click_widget(window.button("Delete"))
        window.expect_dialogs(1)
        self.assertEqual([game["id"] for game in self.ask("games")], [kept])
        window.press("Return")
        window.expect_dialogs(0)
        window.expect_square("d4", "white pawn")

    def test_an_unreadable_game_is_listed_and_refused_and_hides_no_other(self):
        self.play(["d4"], *TWO_PEOPLE)
        spoilt = self.play(["e4"], "--new", *TWO_PEOPLE)[-1]["id"]
        query(self.store, "UPDATE games SET tail = CAST(x'66ff' AS TEXT) WHERE id = ?", spoilt)
        window = self.launch("--new", *TWO_PEOPLE)
        window.open_dialog("ctrl+g")
        window.press("Return")
        window.expect(f"Game {spoilt} stays stored")
        window.press("Down", "Return")
        window.expect_dialogs(0)
        window.expect_square("d4", "white pawn")

    def test_the_toolkit_speaks_the_language_of_a_korean_desktop(self):
        self.env["LANGUAGE"] = "ko"
        close = subprocess.check_output(["gettext", "gtk40", "Close"], env=self.env,
                                        encoding="utf-8")
        if close == "Close":
            self.skipTest("this system has no Korean for GTK")
        self.launch(*TWO_PEOPLE).find(close)

    def test_the_others_open_and_close(self):
        self.play(["d4"], *TWO_PEOPLE)
        window = self.launch()
        for shortcut in "ctrl+g", "ctrl+r", "ctrl+question":
            window.open_dialog(shortcut)
            window.close_dialog()
        window.open_dialog("ctrl+g")  # and is still open when the program ends


class Editor(WindowTest):
    def test_an_impossible_position_is_refused_and_a_mended_one_is_played(self):
        window = self.launch(*TWO_PEOPLE)
        window.open_dialog("ctrl+e")
        window.click_on("Clear")
        window.click_on("White king (K)")
        window.click("e1")
        window.expect("Black has no king")
        self.assertFalse(window.is_enabled("Play"))
        window.click_on("Black king (k)")
        window.click("e8")
        window.click_on("White rook (R)")
        window.click("b2")
        window.drag("b2", "a3")
        window.expect_square("a3", "white rook")
        window.click_on("Play")
        window.expect_dialogs(0)
        window.drag("a3", "a8")
        window.expect("Ra8+")
        window.press("ctrl+c")
        window.expect_clipboard("R3k3/8/8/8/8/8/8/4K3 b - -")

    def test_a_position_from_a_lesson_is_played_against_the_usual_opponent(self):
        window = self.launch("--difficulty", "easy")
        window.open_dialog("ctrl+k")
        window.press("Return")
        window.expect_dialogs(0)
        window.open_dialog("ctrl+e")
        window.click_on("Start position")
        window.click_on("Play")
        window.expect_dialogs(0)
        window.expect("Computer (easy)", "Your move.")


class Pgn(WindowTest):
    def setUp(self):
        super().setUp()
        # GTK's X11 clipboard and its file chooser leak, in frames with no name to suppress.
        self.env["LSAN_OPTIONS"] = "detect_leaks=0"

    def test_a_broken_paste_keeps_the_game_and_a_good_one_replaces_it(self):
        self.play(["c4"], *TWO_PEOPLE)
        window = self.launch()
        window.paste("1. e4 Ke3 *")
        window.expect("Ke3")
        window.expect_square("c4", "white pawn")
        window.paste("1. d4 {<b>Solid & slow} d5 *")
        window.expect_square("c4", "empty")
        window.press("ctrl+shift+c")
        window.expect_clipboard("[Event ")
        self.assertIn("<b>Solid & slow", self.desktop.clipboard())

    def test_a_game_is_chosen_from_a_later_page_of_a_paste(self):
        window = self.launch(*TWO_PEOPLE)
        window.paste('[White "<b>Ann"]\n\n1. e4 *\n\n' * 51 + '[White "Bo"]\n\n1. h4 *\n')
        window.expect_dialogs(1)
        window.expect("1. <b>Ann")
        window.press("End")
        window.expect("52. Bo")
        window.press("End", "Return")
        window.expect_dialogs(0)
        window.expect_square("h4", "white pawn")

    def test_a_game_is_saved_and_another_is_opened(self):
        other = self.write("other.pgn", "1. Nf3 Nc6 *\n")
        saved = self.home / "mine.pgn"
        self.play(["e4", "e5"], *TWO_PEOPLE)
        window = self.launch()
        window.choose_file("ctrl+s", saved, "Save")
        window.expect("Saved as mine.pgn")
        self.assertIn("1. e4 e5 *", saved.read_text())
        window.choose_file("ctrl+o", other, "Open")
        window.expect("Nc6")
        window.expect_square("e4", "empty")
