"""The window of an installation that has been moved."""
from installation import InstalledTest
from window import WindowTest


class Moved(InstalledTest, WindowTest):
    components = ["program", "window"]

    def test_both_games_against_a_personality(self):
        for variant, language, piece in (("chess", "ko", "폰"), ("ultima", "en", "white")):
            window = self.launch("--new", "--variant", variant, "--language", language,
                                 "--difficulty", "easy", "--personality", "attacker")
            window.click("e2", "e4")
            window.expect_square("e4", piece)
            window.until(lambda: self.ask("games")[0]["ply"] == 2, "the computer's reply")
            window.quit()
