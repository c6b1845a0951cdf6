"""Line mode against a friend at another board, and with several profiles."""
import json
import subprocess

from friend import INVITING, LINK, FriendTest
from harness import PATIENCE


def hear_until(board, wanted):
    while wanted not in (line := board.hear()):
        pass
    return line


def state_until(board, fits):
    while not fits(state := json.loads(board.hear())):
        pass
    return state


class LinePeople(FriendTest):
    def test_what_the_friend_does_is_said_also_after_resuming(self):
        self.serve()
        board = self.converse("--plain", *INVITING)
        self.take_seat(hear_until(board, "#token="))
        board.tell("e4")
        hear_until(board, "Your friend is away.")
        board.tell("quit")
        board = self.converse("--plain", "--resume", self.game.rsplit("/", 1)[1])
        hear_until(board, "Your friend to move.")
        self.friend_plays("e5")
        hear_until(board, "Black pawn from e7 to e5.")
        self.friend_acts("draw")
        hear_until(board, "Your friend offers a draw")
        board.tell("draw")
        hear_until(board, "½-½")

    def test_a_scripts_move_waits_for_its_turn_and_its_end_does_not(self):
        self.serve()
        board = self.converse("--json", *INVITING)
        board.tell("invite")
        self.take_seat(hear_until(board, "#token="))
        board.tell("e4\nNf3")
        board.process.stdin.close()
        state_until(board, lambda state: len(state["moves"]) == 1)
        self.friend_plays("e5")
        answered = state_until(board, lambda state: len(state["moves"]) > 1)
        self.assertEqual(answered["moves"][-1]["san"], "e5")
        self.assertEqual(json.loads(board.hear())["moves"][-1]["san"], "Nf3")
        self.assertEqual(board.process.wait(PATIENCE), 0)

    def test_a_challenge_arrives_unasked_and_the_owner_only_watches_it(self):
        self.serve()
        for name in ("Pupil 1", "Pupil 2"):
            self.ask("profiles", "--add", name)
        board = self.converse("--plain", "--set", "persistence.profile=Pupil 2")
        hear_until(board, "Your move.")
        game = self.request("POST", "/v1/games?profile=Pupil%201",
                            {"opponent": "remote", "peer": "Pupil 2", "colour": "black"}).body
        hear_until(board, "A game with Pupil 1")
        watcher = self.converse("--plain", "--resume", game["id"], stderr=subprocess.STDOUT)
        board.tell("\ne4")
        hear_until(watcher, "White pawn from e2 to e4.")
        watcher.tell("e5")
        hear_until(watcher, "You are only watching")

    def test_with_no_server_it_says_how_to_start_one(self):
        said = self.run_program("--plain", *INVITING, typed="invite\n")
        self.assertIn("This game needs the server", said.stderr)
        self.assertIn("Links need the server", said.stderr)

    def test_a_profile_is_added_renamed_linked_and_switched_to(self):
        self.serve()
        said = self.run_program("--plain", typed=(
            'add-profile name="Pupil 1"\nhelp rename-profile\n'
            'rename-profile "Pupil 1" name="Pupil 2"\n'
            'add-profile name="Pupil 10"\nprofile-link Pupil 2\nswitch-profile Pupil 2\n'))
        self.assertEqual(said.stderr, "")
        self.assertRegex(said.stdout, f"Pupil 2: {LINK.pattern}")
        self.assertIn("Profile: Pupil 2\n", said.stdout)
        self.assertEqual(self.profile_names(), ["Pupil 2", "Pupil 10", "default"])
