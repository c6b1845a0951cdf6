"""A game on a wide board, with start options, a pass and pictures of its own."""
from openapi import DocumentedTest

JANGGI = {"variant": "janggi", "opponent": "human"}


class WideBoard(DocumentedTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def test_the_tenth_rank_and_the_ninth_file_are_played_on(self):
        game = self.new_game(**JANGGI)
        self.expect(200, "POST", f"{game}/moves", {"move": "i1i2"})
        view = self.expect(200, "POST", f"{game}/moves?view=true", {"move": "i10i9"})["view"]
        self.assertEqual((view["files"], view["ranks"], len(view["squares"])), (9, 10, 90))
        self.assertEqual(view["squares"]["i9"]["piece"], "chariot")
        self.assertEqual(view["squares"]["i10"]["marks"], ["last_from"])

    def test_two_passes_end_the_game_on_points(self):
        game = self.new_game(**JANGGI)
        self.expect(200, "POST", f"{game}/actions", {"action": "pass"})
        state = self.expect(200, "POST", f"{game}/actions?view=true", {"action": "pass"})
        self.assertEqual(state["result"], "0-1")
        self.assertEqual([move["pass"] for move in state["view"]["moves"]], [True, True])

    def test_each_start_option_of_the_form_gives_its_own_position(self):
        form = self.expect(200, "POST", f"{self.new_game(**JANGGI)}/forms/new", {})
        choices = {field["name"]: [choice["name"] for choice in field["choices"]]
                   for field in form["fields"]}
        starts = [{"cho": cho, "han": han} for cho in choices["cho"] for han in choices["han"]]
        fens = {self.expect(201, "POST", "/v1/games", JANGGI | {"start": start})["fen"]
                for start in starts}
        self.assertEqual(len(fens), 16)

    def test_a_wrong_start_is_refused_with_its_cause(self):
        fen = "4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1"
        for wrong, cause in (({"start": {"cho": "sideways"}}, "sideways.*Choose from"),
                             ({"start": {"wei": "x"}}, "wei.*cho"),
                             ({"start": ["cho"]}, "must be an object"),
                             ({"start": {"cho": "x"}, "fen": fen}, "neither"),
                             ({"start": {"cho": "x"}, "variant": "chess"}, "no option")):
            with self.subTest(wrong):
                problem = self.expect(400, "POST", "/v1/games", JANGGI | wrong)
                self.assertRegex(problem["detail"], cause)

    def test_every_picture_of_the_view_is_served_in_a_sandbox(self):
        styles = self.expect(200, "POST", "/v1/position?view=true",
                             {"variant": "janggi"})["view"]["look"]["styles"]
        answers = [self.request("GET", "/pieces/" + face["picture"]) for style in styles
                   for side in ("white", "black") for face in style[side].values()]
        self.assertEqual(len({answer.body for answer in answers}), 42)
        for answer in answers:
            self.assertEqual(answer.headers["Content-Type"], "image/svg+xml")
            policy = answer.headers["Content-Security-Policy"]
            self.assertLessEqual({"sandbox", "default-src 'none'"}, set(policy.split("; ")))
            self.assertNotIn("script", policy)

    def test_no_other_file_beside_a_plugin_is_served(self):
        for name in ("janggi.so", "janggi/hanja/", "janggi/hanja/white-queen.svg",
                     "janggi/hanja/../hangul/white-horse.svg"):
            self.expect(404, "GET", "/pieces/" + name)
