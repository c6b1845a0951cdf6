"""The window against a friend at another board, and with several profiles."""
from friend import INVITING, FriendTest
from harness import TWO_PEOPLE
from window import WindowTest


class WindowPeople(WindowTest, FriendTest):
    def test_a_game_from_the_link_to_the_rematch(self):
        self.write(self.settings_file, "[ai]\ndifficulty = normal\n")
        self.serve()
        window = self.start(*INVITING)
        window.expect_dialogs(1)
        window.expect("QR code", "#token=")
        window.click_widget(window.button("Copy"))
        window.expect_clipboard("#token=")
        self.take_seat(self.desktop.clipboard())
        window.close_dialog()
        window.expect("Away")
        self.arrive()
        window.expect_gone("Away")
        window.click("e2", "e4")
        window.expect("Your friend to move.")
        self.friend_plays("e5")
        window.expect_square("e5", "black pawn")
        self.friend_acts("resign")
        self.friend_acts("rematch")
        window.expect("A rematch is waiting")
        window.press("ctrl+Return")
        window.expect("Your friend to move.")

    def test_a_profile_is_added_renamed_and_switched_to(self):
        window = self.launch(*TWO_PEOPLE)
        window.choose_in_menu("Profiles", "Up")
        window.expect_dialogs(1)
        window.click_widget(window.button("Add a profile"))
        window.expect_dialogs(2)
        window.enter("Pupil 1")
        window.expect_dialogs(1)
        row = window.find("Pupil 1")
        window.click_widget(next(part for part in row.walk() if part.name() == "Rename"))
        window.expect_dialogs(2)
        window.press("ctrl+a")
        window.enter("Pupil 2")
        window.expect_dialogs(1)
        window.click_on("Pupil 2")
        window.expect_dialogs(0)
        window.expect("Profile: Pupil 2")
        self.assertNotIn("Pupil 1", self.profile_names())
