"""Analysis, in line mode and by HTTP."""
from harness import ProgramTest
from openapi import DocumentedTest

GAME = "1. e4 e5 2. Nf3 d6?! {Passive. [%csl Rf8]} (2... Nc6 3. Bb5 (3. Bc4) a6) 3. d4 1-0"


class LineMode(ProgramTest):
    def study(self, *lines, options=()):
        typed = "".join(f"{line}\n" for line in lines)
        return self.run_program("--pgn", self.write("game.pgn", GAME), *options, typed=typed)

    def test_an_imported_game_shows_its_notes(self):
        said = self.study("back", "tree", "moves").stdout
        self.assertIn("Dubious move.\nComment: Passive.\nA red circle on f8.\n", said)
        self.assertIn("1. e4 [1] e5 [2] 2. Nf3 [3] > d6?! [4] {Passive.}\n"
                      "  (2...Nc6 [5] 3. Bb5 [6]\n    (3. Bc4 [7])\n  3...a6 [8])\n"
                      "3. d4 [9]\n", said)
        self.assertIn("2. Nf3 d6?!\n", said)

    def test_what_is_typed_is_saved_with_the_game(self):
        done = self.study("node 7", "promote", "Bc5", "glyph !", 'comment The "Italian", a=b',
                          "shape Gc4f7", "back", "Nf6", "cut", "undo", "game")
        self.assertEqual(done.stderr, "")
        self.assertNotIn("taken back", done.stdout)
        [stored] = self.ask("games")
        self.assertEqual((stored["ply"], stored["result"]), (5, "1-0"))
        pgn = self.run_program("--resume", stored["id"], typed="pgn\n").stdout
        self.assertIn('(2... Nc6 3. Bc4 (3. Bb5 a6) 3... Bc5 $1 {The "Italian", a=b [%cal Gc4f7]} '
                      "(3... Nf6)) 3. d4 1-0", " ".join(pgn.split()))

    def test_refusals_say_why(self):
        refusals = self.study("comment Early", "analyse", "cut", "node 77", "shape e4").stderr
        for words in "Type analyse first", "stay as they were played", "no node", "Give a colour":
            self.assertIn(words, refusals)

    def test_it_speaks_korean(self):
        said = self.study("back", "analyse", options=("--language", "ko")).stdout
        self.assertIn("의문수.\n주석: Passive.\n", said)
        self.assertIn("분석: 백이 둘 차례입니다.", said)


class Http(DocumentedTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.game = self.new_game(pgn=GAME)

    def nodes(self):
        return {node["san"]: node for node in self.expect(200, "GET", self.game + "/tree")}

    def add(self, status, parent, move, **more):
        return self.expect(status, "POST", self.game + "/tree",
                           {"parent": parent, "move": move, **more})

    def act(self, status, action, **more):
        return self.expect(status, "POST", self.game + "/actions?view=true",
                           {"action": action, **more})

    def test_a_move_is_added_once_and_the_game_stays(self):
        before, nodes = self.expect(200, "GET", self.game), self.nodes()
        self.assertEqual((nodes["e4"]["parent"], nodes["d6"]["glyphs"]), (None, [6]))
        added = self.add(201, nodes["Bc4"]["node"], "f8c5")
        self.assertEqual((added["san"], added["parent"]), ("Bc5", nodes["Bc4"]["node"]))
        self.assertEqual(self.add(201, added["parent"], "Bc5"), added)
        self.assertEqual(self.add(201, None, "e4"), nodes["e4"])
        self.assertFalse(self.add(201, nodes["d4"]["node"], "exd4")["played"])
        after = self.expect(200, "GET", self.game)
        self.assertEqual(after, before | {"revision": before["revision"] + 2})

    def test_bad_requests_change_nothing(self):
        before = self.nodes()
        self.assertEqual(self.add(422, 99, "e4")["code"], "no_node")
        self.assertEqual(self.add(422, None, "e2e5")["code"], "wrong_pattern")
        self.assertEqual(self.add(409, None, "d4", revision=99)["code"], "stale_revision")
        self.add(400, "1", "d4")
        self.add(400, -1, "d4")
        self.assertEqual(self.nodes(), before)
        lesson = self.new_game(lesson="")
        self.expect(404, "GET", lesson + "/tree")
        self.expect(404, "POST", lesson + "/tree", {"move": "e4"})

    def test_a_board_fetches_the_tree_only_after_an_edit(self):
        first = self.act(200, "node", subject=str(self.nodes()["Bb5"]["node"]))["view"]
        self.assertEqual((first["analysing"], first["ply"], len(first["moves"])), (True, 5, 6))
        stepped = self.expect(200, "GET", self.game + "?view=true&ply=2")["view"]
        self.assertEqual((stepped["tree"], stepped["can_move"]), (first["tree"], True))
        self.assertEqual(self.act(409, "cut", ply=2)["code"], "played_move")
        drawn = self.act(200, "shape", subject="Bg1f3", ply=2)["view"]
        self.assertEqual(drawn["shapes"], [{"from": "g1", "to": "f3", "colour": "blue"}])
        self.assertNotEqual(drawn["tree"]["edition"], first["tree"]["edition"])

    def test_the_forms_show_what_is_written(self):
        self.act(200, "analyse")
        self.act(400, "glyphs", values={"move": "+-"}, ply=4)
        self.act(400, "comment", values={"txet": "lost"}, ply=4)
        self.act(413, "comment", values={"text": "x" * (65 << 10)}, ply=4)
        for name, values in ("comment", ["Passive."]), ("glyphs", ["?!", "none", "none"]):
            form = self.expect(200, "POST", f"{self.game}/forms/{name}", {"ply": 4})
            self.assertEqual([field["value"] for field in form["fields"]], values)
