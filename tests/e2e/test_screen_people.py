"""The full screen against a friend at another board, and with several profiles."""
from friend import INVITING, FriendTest
from harness import TWO_PEOPLE
from terminal import ScreenTest


def pasted(text):
    return f"\033[200~{text}\033[201~"


class ScreenPeople(ScreenTest, FriendTest):
    def invite(self, **variables):
        self.write(self.settings_file, "[ai]\ndifficulty = normal\n")
        self.serve()
        screen = self.open_terminal("exec " + self.command(*INVITING, **variables), (80, 24))
        screen.expect("#token=", "Close")
        return screen

    def test_a_game_from_the_link_to_the_rematch(self):
        screen = self.invite()
        self.take_seat(screen.text())
        self.assertRegex(screen.text(colours=True), r"38;5;16m(\x1b\[48;5;231m)?▄")
        screen.press("Escape")
        screen.expect("Your friend (away)")
        self.arrive()
        screen.expect_gone("(away)")
        screen.enter("e4")
        screen.expect("Wait for your opponent")
        self.friend_plays("e5")
        screen.expect("e5", "Your move.")
        self.friend_sends("undo")
        screen.expect("asks to take")
        screen.click_on("Accept")
        screen.expect_gone("e5")
        self.friend_acts("resign")
        self.friend_acts("rematch")
        screen.expect("A rematch is waiting")
        screen.press("Enter")
        screen.expect("Your friend to move.")

    def test_an_ascii_terminal_gets_the_address_alone(self):
        self.assertNotIn("??", self.invite(LC_ALL="C").text())

    def test_a_profile_is_added_renamed_and_switched_to(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("profiles")
        screen.click_on("Add")
        screen.expect("Add a profile")
        screen.enter(pasted("Pupil\r1\r"))
        screen.expect("Switch")
        screen.click_on("Pupil, 1")
        screen.click_on("Link")
        screen.expect("Links need the server")
        screen.click_on("Rename")
        screen.expect("Cancel")
        screen.enter("\x15Pupil 2")
        screen.expect("Switch")
        screen.click_on("Pupil 2")
        screen.click_on("Switch")
        screen.expect("Profile: Pupil 2")
        self.assertNotIn("Pupil, 1", self.profile_names())

    def test_a_paste_of_several_lines_stays_in_its_field(self):
        screen = self.launch(*TWO_PEOPLE)
        screen.enter("e4", "analyse", "comment")
        screen.write(pasted("First\rSecond"))
        screen.expect("│ First", "│ Second", "Cancel")
        screen.press("Enter")
        screen.expect("First Second")

    def test_a_pupil_is_deleted_after_a_question(self):
        self.run_program("profiles", "--add", "Wrnog")
        screen = self.launch(*TWO_PEOPLE, size=(80, 24))
        screen.enter("class")
        screen.expect("Wrnog", "Close")
        screen.click_on("Delete")
        screen.expect("Wrnog", "for good")
        screen.press("Left", "Enter")
        screen.expect("There are no pupils yet")
