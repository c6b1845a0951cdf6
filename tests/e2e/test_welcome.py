"""A first start asks how well the player plays."""
from server import ServerTest
from terminal import ScreenTest

QUESTION = "How well do you play?"


class Welcome(ScreenTest):
    def start(self, *args):
        return self.open_terminal("exec " + self.command(*args))

    def assert_level_is_kept(self, rating):
        self.assertEqual(self.ask("config")["ai"]["difficulty"], "even")
        self.assertEqual([row["rating"] for row in self.ask("progress")], [rating] * 2)
        self.assertEqual(self.ask("games"), [])

    def test_the_answer_picks_the_level_and_is_asked_once(self):
        screen = self.start()
        screen.expect(QUESTION)
        screen.click_on("now and then")
        screen.press("Enter")
        screen.expect("Computer (900)")
        screen.expect_gone(QUESTION)
        self.assert_level_is_kept(900)
        again = self.start()
        again.expect("Computer (900)")
        self.assertNotIn(QUESTION, again.text())

    def test_line_mode_takes_a_number(self):
        screen = self.start("--plain")
        screen.expect(QUESTION, "5. I play in a club")
        screen.enter("5")
        screen.expect("Computer (1700)")
        self.assert_level_is_kept(1700)

    def test_a_newcomer_is_taken_to_the_course(self):
        screen = self.start("--plain")
        screen.expect(QUESTION, "1. I am new")
        screen.enter("1")
        screen.expect(self.ask("learn", "--list")[0]["title"])
        self.assert_level_is_kept(400)

    def test_whoever_chose_a_level_is_not_asked(self):
        screen = self.start("--difficulty", "easy")
        screen.expect("Your move.")
        self.assertNotIn(QUESTION, screen.text())


class WebWelcome(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.profile = self.request("GET", "/v1/board").body["profile"]

    def is_asked(self, game):
        return self.request("GET", game + "/first-action").body is not None

    def answer(self, game):
        sent = {"action": "welcome", "values": {"level": "900"}}
        self.assertEqual(self.request("POST", game + "/actions", sent).status, 201)
        self.assertEqual(self.ask("config")["ai"]["difficulty"], "even")

    def test_it_is_asked_until_it_is_answered(self):
        self.assertTrue(self.is_asked(self.new_game(profile=self.profile)))
        self.stop()
        self.serve()
        game = self.new_game(profile=self.profile, colour="black")
        self.assertEqual(self.request("GET", game + "?wait=true").body["ply"], 1)
        self.assertTrue(self.is_asked(game))
        self.answer(game)
        self.assertFalse(self.is_asked(self.new_game(profile=self.profile)))

    def test_a_game_that_another_board_has_moved_in_is_kept(self):
        game = self.new_game(profile=self.profile)
        self.assertTrue(self.is_asked(game))
        self.play(["b3"], "--resume", game.rsplit("/", 1)[1])
        self.assertFalse(self.is_asked(game))
        self.answer(game)
        self.assertEqual(self.request("GET", game).body["moves"][0]["san"], "b3")
