"""Which sound the host gives each event, and what the sounds are like."""
import array
import io
import wave

from sample_lesson import SAMPLE, SAMPLE_PATH
from sample_puzzles import PUZZLES
from server import ServerTest, bearer

NAMES = ("move", "capture", "check", "end", "right", "wrong", "low-time", "challenge")


class Sounds(ServerTest):
    def sound(self, game, headers=None):
        return self.request("GET", f"{game}?view=true", headers=headers).body["view"]["sound"]

    def heard(self, game, action, subject=None):
        """What a board plays after that action, or None."""
        before = self.sound(game)
        body = {"action": action} | ({"subject": subject} if subject else {})
        answer = self.request("POST", f"{game}/actions?view=true", body)
        self.assertEqual(answer.status, 200, answer.body)
        after = answer.body["view"]["sound"]
        return after["name"] if after["count"] > before["count"] else None

    def heard_moves(self, game, *moves):
        return [self.heard(game, "move", move) for move in moves]

    def test_a_game_and_its_analysis(self):
        self.serve("--set", "analysis.lines=0")
        game = self.new_game(opponent="human")
        self.assertEqual(self.heard_moves(game, "e4", "d5", "exd5", "e6", "Bb5+"),
                         ["move", "move", "capture", "move", "check"])
        self.assertEqual([self.heard(game, action) for action in ("undo", "resign", "analyse")],
                         [None, "end", None])
        self.assertEqual(self.heard_moves(game, "dxe6", "a6"), ["capture", "move"])

    def test_a_game_opens_in_silence(self):
        self.serve()
        game = self.new_game(opponent="human")
        self.assertEqual(self.heard_moves(game, "f3", "e5", "g4", "Qh4#")[-1], "end")
        self.stop()
        self.serve()
        self.assertEqual(self.sound(game), {"name": "", "count": 0, "alarm": False})

    def test_a_friend_hears_the_move_and_only_their_own_clock(self):
        self.serve()
        made = self.request("POST", "/v1/games", {"opponent": "remote", "clock": "5+0"})
        game = made.headers["Location"]
        white, black = (bearer(made.body["seats"][side]) for side in ("white", "black"))
        self.assertEqual(self.sound(game, black)["count"], 0)
        self.request("POST", f"{game}/moves", {"move": "e4"}, white)
        self.assertEqual(self.sound(game, black), {"name": "move", "count": 1, "alarm": True})
        self.assertFalse(self.sound(game, white)["alarm"])

    def test_a_challenge_sounds_once(self):
        self.ask("profiles", "--add", "Pupil")
        self.serve()
        own = self.new_game(opponent="human", profile="Pupil")
        self.assertEqual(self.sound(own)["count"], 0)
        self.new_game(opponent="remote", peer="Pupil")
        for _ in range(2):
            self.assertEqual(self.sound(own), {"name": "challenge", "count": 1, "alarm": False})

    def test_a_lesson(self):
        self.write(SAMPLE_PATH, SAMPLE)
        self.serve()
        lesson = self.new_game(lesson="sample")
        self.assertIsNone(self.heard(lesson, "next"))
        self.assertEqual(self.heard_moves(lesson, "a1", "a1", "e4"), ["wrong", "wrong", "right"])
        self.assertIsNone(self.heard(lesson, "next"))
        self.assertEqual(self.heard_moves(lesson, "d4d8", "d8h8"), ["move", "right"])

    def test_a_puzzle(self):
        self.ask("puzzles", "--import", self.write("puzzles.csv", PUZZLES))
        self.serve()
        puzzle = self.new_game(lesson="puzzles/chess/all/00008")
        states = self.events(f"{puzzle}/events?view=true")
        self.request("POST", f"{puzzle}/moves", {"move": "h3"})
        judged = next(each["view"] for each in states if each["view"]["card"]["tone"] == "bad")
        self.assertEqual(judged["sound"]["name"], "wrong")
        self.assertEqual(self.heard_moves(puzzle, "Re8+", "Rxe8#"), ["right", "right"])

    def test_each_is_short_quiet_and_its_own(self):
        self.serve()
        files = {self.request("GET", f"/sounds/{name}.wav").body for name in NAMES}
        self.assertEqual(len(files), len(NAMES))
        for file in files:
            with wave.open(io.BytesIO(file)) as sound:
                samples = array.array("h", sound.readframes(sound.getnframes()))
                self.assertEqual(len(samples), sound.getnframes())
                self.assertLess(len(samples), sound.getframerate())
            self.assertTrue(2000 < max(map(abs, samples)) < 11000)
            self.assertEqual((samples[0], samples[-1]), (0, 0))
        self.assertEqual(self.request("GET", "/sounds/nothing.wav").status, 404)

    def test_large_text_is_the_owners_alone(self):
        pupil = bearer(self.ask("profiles", "--add", "Pupil"))
        self.serve("--set", "ui.large_text=true", "--set", "ui.board=sea")
        for headers, large in ((None, "true"), (pupil, "false")):
            settings = self.request("GET", "/v1/board", headers=headers).body["settings"]
            self.assertEqual((settings["ui.large_text"], settings["ui.board"]), (large, "sea"))
