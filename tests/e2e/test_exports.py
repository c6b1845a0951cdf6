"""A position as SVG, and a game as one HTML page."""
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree

from harness import SCHOLARS_MATE, ProgramTest
from server import ServerTest

SVG = "{http://www.w3.org/2000/svg}"
MARKUP = "</title><script>alert('&amp;')</script><img src=x>"
ANNOTATED = f"""[White "{MARKUP}"]
[WhiteElo "1850"]
[Event "{MARKUP}"]

{{{MARKUP}}} 1. e4 {{[%cal Gg1f3] [%csl Rd4]}} e5 (1... c5!? {{{MARKUP}}} 2. c3 (2. Nf3))
2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0
"""


def pieces_of(picture):
    """By their places, counted from the top left."""
    return {(int(use.get("x")) // 100, int(use.get("y")) // 100): use.get("href")
            for use in ElementTree.fromstring(picture).iter(SVG + "use")}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)

    def of_class(self, name):
        return [attrs for _, attrs in self.tags if name in attrs.get("class", "").split()]


class Commands(ProgramTest):
    def test_a_picture_of_any_game_holds_its_pieces_whole(self):
        for variant, count in (("chess", 32), ("ultima", 32), ("janggi", 32)):
            picture = self.run_program("--variant", variant, "show", "--svg").stdout
            images = {"#" + image.get("id"): image.get("href")
                      for image in ElementTree.fromstring(picture).iter(SVG + "image")}
            self.assertEqual(len(pieces_of(picture)), count)
            self.assertEqual(set(pieces_of(picture).values()), set(images))
            for address in images.values():
                ElementTree.fromstring(unquote(address.removeprefix("data:image/svg+xml,")))

    def test_the_chosen_colour_is_at_the_bottom(self):
        upright = pieces_of(self.run_program("show", "--svg", "e4").stdout)
        turned = pieces_of(self.run_program("--colour", "black", "show", "--svg", "e4").stdout)
        self.assertEqual(upright[4, 4], "#white0")
        self.assertEqual(turned, {(7 - x, 7 - y): piece for (x, y), piece in upright.items()})

    def test_a_page_has_the_tree_and_the_review_and_text_stays_text(self):
        page = Page(self.run_program("review", "--html", "--pgn",
                                     self.write("game.pgn", ANNOTATED)).stdout)
        tags = [tag for tag, _ in page.tags]
        self.assertEqual((tags.count("script"), tags.count("img")), (1, 0))
        self.assertEqual(page.texts.count(MARKUP), 3)
        self.assertEqual(page.texts.count(f"{MARKUP} (1850) – Black"), 2)
        self.assertEqual([len(page.of_class(name)) for name in ("move", "position", "variation")],
                         [10, 11, 2])
        self.assertIn("Nf6??", page.texts)
        self.assertIn("c5!?", page.texts)
        self.assertIn({"class": "finding blunder"}, page.of_class("finding"))
        for _, attrs in page.tags:
            self.assertRegex(attrs.get("href") or attrs.get("src") or "#", "^(#|data:)")

    def test_two_formats_at_once_are_refused(self):
        for args in (("show", "--svg", "--json"), ("review", "--html", "--annotate"),
                     ("review", "--html", "--json")):
            self.run_program(*args, status=2)

    def test_line_mode_saves_a_file_but_never_over_another(self):
        answers = self.play([*SCHOLARS_MATE, "svg my board.svg", "html", "svg game.html"],
                            "--opponent", "human")
        self.assertEqual(len(pieces_of((self.home / "my board.svg").read_text())), 31)
        self.assertEqual(answers[-1]["code"], "not_written")
        self.assertEqual(len(Page((self.home / "game.html").read_text()).of_class("move")), 7)


class Served(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.game = self.new_game(pgn=ANNOTATED)

    def test_a_picture_is_of_the_position_asked_for_with_its_shapes(self):
        answer = self.request("GET", self.game + "/files/svg?ply=1&bottom=black")
        self.assertEqual(answer.headers["Content-Disposition"],
                         'attachment; filename="position.svg"')
        self.assertEqual(pieces_of(answer.body)[3, 3], "#white0")
        self.assertIn(b'translate(150 50)', answer.body)
        self.assertIn(b'<circle cx="450" cy="350"', answer.body)

    def test_a_page_has_the_review_once_there_is_one(self):
        def findings():
            html = self.request("GET", self.game + "/files/html").body.decode()
            return Page(html).of_class("finding")

        self.assertFalse(findings())
        self.request("POST", self.game + "/actions?wait=true", {"action": "review"})
        self.request("POST", self.game + "/actions", {"action": "close"})
        self.assertTrue(findings())

    def test_what_is_no_file_is_refused(self):
        for path, status in (("undo", 404), ("svg?bottom=up", 400), ("svg?ply=x", 400)):
            self.assertEqual(self.request("GET", f"{self.game}/files/{path}").status, status)
        lesson = self.new_game(lesson="")
        self.assertEqual([self.request("GET", f"{lesson}/files/{name}").status
                          for name in ("svg", "html")], [200, 404])
