"""The OpenAPI document says all that the server does, and nothing else."""
import re

from jsonschema import Draft202012Validator, ValidationError

from harness import FOOLS_MATE
from openapi import DOCUMENT, OPERATIONS, SOURCES, DocumentedTest, resolve

PGN = {"Content-Type": "application/x-chess-pgn"}
TWO_GAMES = b'[White "A"]\n\n1. e4 {Good} e5 *\n\n[White "B"]\n\n1. e5 *\n'


def references(node):
    if isinstance(node, dict):
        if "$ref" in node:
            yield node["$ref"]
        node = list(node.values())
    if isinstance(node, list):
        for each in node:
            yield from references(each)


class Document(DocumentedTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def visit_game(self):
        game = self.new_game(opponent="human", seed=1, profile="api")
        states = self.events(game + "/events?view=true")
        for move in FOOLS_MATE:
            state = self.expect(200, "POST", game + "/moves?view=true", {"move": move})
        self.assertIn(state, states)
        self.assertEqual(self.expect(200, "GET", "/v1/stats")[0]["black"], 1)
        self.assertEqual(len(self.expect(200, "GET", game + "?ply=1&view=true")["moves"]), 1)
        self.assertIn(b"2. g4 Qh4# 0-1", self.expect(200, "GET", game + "/pgn"))
        self.assertIn(b"</svg>", self.expect(200, "GET", game + "/files/svg?ply=2"))
        self.expect(200, "POST", game + "/undo", {"revision": state["revision"]})
        self.expect(200, "POST", game + "/actions", {"action": "redo"})
        first = self.expect(200, "GET", game + "/tree")[0]
        self.expect(201, "POST", game + "/tree", {"parent": first["node"], "move": "d5"})
        self.expect(204, "DELETE", self.new_game(pgn="1. d4 *"))

    def visit_positions(self):
        for variant in self.expect(200, "GET", "/v1/variants"):
            state = self.expect(200, "POST", "/v1/position?view=true", {"variant": variant["name"]})
            self.assertEqual((state["id"], state["view"]["variant_title"]),
                             (None, variant["title"]))
        special = {"fen": "4k3/P7/8/8/8/8/7p/4K2R w K - 0 1", "moves": ["a8=N", "Kd7"]}
        view = self.expect(200, "POST", "/v1/position?view=true", special)["view"]
        self.assertEqual(view["moves"][0]["uci"], "a7a8n")
        search = {"moves": FOOLS_MATE[:3], "depth": 3, "lines": 2, "personality": "balanced"}
        lines = self.expect(200, "POST", "/v1/analysis", search)["lines"]
        self.assertEqual([line["mate"] for line in lines], [1, None])

    def visit_lists(self):
        good, bad = self.expect(200, "POST", "/v1/pgn/games?first=1&limit=2", TWO_GAMES, PGN)
        self.assertEqual((good["problem"], bad["number"]), (None, 2))
        self.assertIn("e5", bad["problem"]["detail"])
        ids = [self.expect(201, "POST", "/v1/games?profile=p&view=true", TWO_GAMES, PGN)["id"]
               for _ in range(3)]
        first = self.expect(200, "GET", "/v1/games?profile=p&limit=2")
        rest = self.expect(200, "GET", f"/v1/games?profile=p&after={first['next']}")
        self.assertEqual([game["id"] for game in first["games"] + rest["games"]], ids[::-1])
        self.assertIsNone(rest["next"])
        for route in "levels", "personalities":
            self.assertTrue(self.expect(200, "GET", f"/v1/{route}?variant=ultima"))

    def visit_tutor(self):
        lessons = self.expect(200, "GET", "/v1/lessons?profile=p")
        lesson = self.expect(201, "POST", "/v1/games?view=true", {"lesson": lessons[0]["id"]})
        self.assertEqual(lesson["view"]["card"]["total"], lessons[0]["steps"])
        game = self.new_game(pgn=" ".join(FOOLS_MATE[:3]))
        self.assertEqual(self.expect(200, "GET", game + "/hint")["san"], "Qh4#")
        self.assertEqual(self.expect(200, "GET", game + "/review")[2]["verdict"], "blunder")
        press = game + "/press?view=true&wait=true"
        self.expect(200, "POST", press, {"button": "review"})
        view = self.expect(200, "POST", press, {"button": "next-mistake", "ply": 2})["view"]
        self.assertEqual((view["ply"], view["judgements"][2]["sign"]), (3, "??"))
        self.assertTrue(view["arrows"])

    def visit_menu(self):
        game = self.new_game(pgn="1. e4 *")
        for action, values in ("add-pupils", {"names": "Pupil 1, Pupil 2"}), ("pair", {}):
            self.expect(200, "POST", game + "/actions", {"action": action, "values": values})
        self.assertEqual(len(self.expect(200, "GET", "/v1/class")["games"]), 1)
        for action in self.expect(200, "GET", game + "?view=true")["view"]["menu"]:
            if action["kind"] == "form" and action["enabled"]:
                self.expect(200, "POST", f"{game}/forms/{action['name']}?themed=true", {"ply": 0})
            elif action["kind"] == "list":
                self.assertTrue(self.expect(200, "GET", f"{game}/lists/{action['name']}")["rows"])
        good, bad = self.expect(200, "POST", game + "/lists/pgn-games", TWO_GAMES, PGN)["rows"]
        self.assertIn("e5", bad["fault"])
        chosen = f"{game}/actions?action=open-game&subject={good['id']}"
        self.assertEqual(self.expect(201, "POST", chosen, TWO_GAMES, PGN)["ply"], 2)

    def visit_board(self):
        self.assertIsNone(self.expect(200, "GET", "/v1/board")["game"])
        game = self.new_game(profile="default")
        self.assertEqual(self.expect(200, "GET", game + "/first-action")["name"], "welcome")
        self.expect(200, "POST", game + "/forms/welcome")
        self.expect(200, "POST", game + "/moves", {"move": "e4"})
        self.assertIsNone(self.expect(200, "GET", game + "/first-action"))
        self.assertEqual("/v1/games/" + self.expect(200, "GET", "/v1/board")["game"], game)
        self.expect(204, "POST", "/v1/login", {"token": "unneeded"})
        files = re.findall(r'"(/web/[^"#]+)"', self.expect(200, "GET", "/").decode())
        for path in (*files, "/icon.svg", "/pieces/white-knight.svg", "/sounds/move.wav",
                     "/pieces/janggi/hanja/black-horse.svg"):
            tag = self.request("GET", path).headers["ETag"]
            self.expect(304, "GET", path, headers={"If-None-Match": tag})
        korean = self.expect(200, "GET", "/locale/ko/web.json")
        self.assertEqual(korean["Points"], "점수")
        self.assertNotIn("", korean)
        self.assertEqual(self.expect(200, "GET", "/locale/en/web.json"), {})
        self.expect(404, "GET", "/locale/xx/web.json")

    def visit_people(self):
        self.ask("profiles", "--add", "Pupil")
        challenges = self.events("/v1/events?profile=Pupil")
        game = self.new_game(opponent="remote", peer="Pupil")
        self.assertTrue(next(challenges)["seat"]["invited"])
        self.assertEqual(len(self.expect(200, "POST", game + "/links/watch")["links"]), 1)

    def test_every_operation_answers_as_documented(self):
        self.assertEqual(self.expect(200, "GET", "/openapi.json"), DOCUMENT)
        self.expect(200, "GET", "/healthz")
        self.expect(200, "GET", "/metrics")
        self.visit_game()
        self.visit_positions()
        self.visit_lists()
        self.visit_tutor()
        self.visit_menu()
        self.visit_board()
        self.visit_people()
        self.assertEqual(self.exercised, set(OPERATIONS))

    def test_the_record_against_the_computer(self):
        self.write(".config/rookery/personalities/fool.lua", """return { name = "Fool",
            choose = function(pos) return pos:pieces("white", "pawn") & 1 << 13 > 0
                                          and "f3" or "g4" end }""")
        game = self.new_game(personality="fool", colour="black")
        self.expect(200, "GET", game + "?wait=true")
        for move in FOOLS_MATE[1::2]:
            self.expect(200, "POST", game + "/moves?wait=true", {"move": move})
        [line] = self.expect(200, "GET", "/v1/stats?profile=api")
        self.assertEqual((line["personality"], line["colour"], line["wins"]), ("fool", "black", 1))
        self.assertEqual(self.expect(200, "GET", "/v1/stats?profile=default"), [])

    def test_refusals(self):
        game = self.new_game(opponent="human")
        for status, code, *request in [
            (400, "bad_request", "POST", "/v1/games", b"{"),
            (400, "bad_request", "POST", "/v1/games", {"varient": "chess"}),
            (400, "bad_request", "POST", "/v1/games", {"variant": "draughts"}),
            (400, "bad_request", "POST", game + "/moves", {"move": 4}),
            (400, "bad_request", "POST", "/v1/analysis", {"time": 11}),
            (400, "bad_request", "POST", "/v1/analysis", {"depth": 65}),
            (400, "bad_request", "POST", "/v1/analysis", {"lines": 17}),
            (400, "bad_request", "POST", "/v1/position", {"moves": ["e4"] * 2001}),
            (400, "bad_request", "GET", "/v1/games?limit=201"),
            (400, "bad_request", "GET", "/v1/levels?variant=draughts"),
            (400, "bad_request", "GET", game + "?ply=1"),
            (404, "not_found", "GET", "/v1/games/none"),
            (404, "not_found", "GET", "/v1/games/none/events"),
            (404, "not_found", "DELETE", "/v1/games/none"),
            (400, "bad_request", "POST", "/v1/games", {"lesson": "", "variant": "chess"}),
            (400, "bad_request", "POST", game + "/press", {"ply": 0}),
            (404, "not_found", "POST", "/v1/games", {"lesson": "none"}),
            (404, "not_found", "POST", game + "/press", {"button": "none"}),
            (404, "not_found", "GET", "/v1/games/none/hint"),
            (404, "not_found", "GET", "/v2"),
            (404, "not_found", "GET", "/web/../http/openapi.json"),
            (405, "method_not_allowed", "PUT", game),
            (409, "nothing_to_undo", "POST", game + "/undo"),
            (409, "stale_revision", "POST", game + "/moves", {"move": "e4", "revision": 99}),
            (422, "wrong_pattern", "POST", game + "/moves", {"move": "e2e5"}),
            (422, "bad_fen", "POST", "/v1/position", {"fen": "8/8"}),
            (422, "bad_pgn", "POST", "/v1/pgn/games", b"", PGN),
        ]:
            with self.subTest(request=str(request)[:80]):
                problem = self.expect(status, *request)
                self.assertEqual((problem["code"], problem["status"]), (code, status))
        self.assertEqual(self.expect(200, "GET", game)["ply"], 0)

    def test_every_route_is_documented(self):
        routes = set(re.findall(r'{"([A-Z]+)", "(/[^"]*)"', (SOURCES / "router.c").read_text()))
        files = {key for key, operation in OPERATIONS.items() if "304" in operation["responses"]}
        self.assertEqual(routes, set(OPERATIONS) - files)

    def test_components_are_sound_and_used(self):
        defined = {f"#/components/{kind}/{name}" for kind in ("parameters", "responses", "schemas")
                   for name in DOCUMENT["components"][kind]}
        of_no_operation = {"#/components/responses/WrongMethod"}
        self.assertEqual(set(references(DOCUMENT)), defined - of_no_operation)
        for schema in DOCUMENT["components"]["schemas"].values():
            Draft202012Validator.check_schema(schema)

    def test_what_is_undocumented_is_noticed(self):
        answer = self.request("POST", "/v1/position")
        with self.assertRaisesRegex(AssertionError, "not documented"):
            self.check("POST", "/v1/position", None, answer._replace(status=202))
        with self.assertRaisesRegex(AssertionError, "not documented"):
            self.check("POST", "/v1/other", None, answer)
        answer.body["legal"][0]["extra"] = 1
        with self.assertRaisesRegex(ValidationError, "extra"):
            self.check_answer(answer, resolve({"$ref": "#/components/responses/State"}))
