"""An installation that has been moved plays both games with nothing but its own files."""
from harness import FOOLS_MATE, ROOT, TWO_PEOPLE
from installation import InstalledTest
from server import ServerTest

# A game, a personality that plays it, and a first move.
GAMES = [("chess", "gambiteer", "e2e4"), ("janggi", "attacker", "a4b4"),
         ("ultima", "freezer", "e2e5")]


class Moved(InstalledTest, ServerTest):
    def test_line_mode(self):
        self.assertEqual(self.play(FOOLS_MATE, *TWO_PEOPLE)[-1]["reason"], "checkmate")
        for variant, personality, move in GAMES:
            states = self.play([move], "--new", "--variant", variant, "--difficulty", "easy",
                               "--personality", personality)
            self.assertEqual((states[-1]["variant"], states[-1]["ply"]), (variant, 2))

    def test_every_lesson_is_there_and_one_is_taken_in_korean(self):
        lessons = self.ask("learn", "--list")
        self.assertEqual(len(lessons), len(list(ROOT.glob("plugins/tutor/lessons/*/*.lesson"))))
        said = self.run_program("learn", "--language", "ko", typed="a1\na8\nnext\n").stdout
        self.assertIn("파일", said)
        self.assertEqual(self.ask("learn", "--list")[0]["steps_done"], 1)

    def test_http(self):
        self.serve()
        for variant, personality, move in GAMES:
            game = self.new_game(variant=variant, difficulty="easy", personality=personality)
            state = self.request("POST", f"{game}/moves?wait=true", {"move": move}).body
            self.assertEqual((state["variant"], state["ply"]), (variant, 2))
        refusal = self.request("POST", f"{game}/moves?language=ko", {"move": "?"}).body
        self.assertRegex(refusal["detail"], "[가-힣]")

        web = ROOT / "frontends/http/web"
        assets = {"/": web / "index.html"}
        for folder, pattern in ((web.parent, "web/**/*.js"), (web.parent, "web/**/*.css"),
                                (ROOT / "frontends/common", "pieces/*.svg")):
            assets |= {f"/{file.relative_to(folder)}": file for file in folder.glob(pattern)}
        for url, file in assets.items():
            self.assertEqual(self.request("GET", url).body, file.read_bytes(), url)
        for url in ("/icon.svg", "/openapi.json"):
            self.assertEqual(self.request("GET", url).status, 200, url)
        self.assertEqual(self.request("GET", "/locale/ko/web.json").body["Cancel"], "취소")

    def test_uci(self):
        engine = self.converse("--frontend", "uci")
        for variant, _, move in GAMES:
            engine.tell(f"setoption name UCI_Variant value {variant}\n"
                        f"position startpos moves {move}\ngo depth 2")
            best = next(line for line in iter(engine.hear, None) if line.startswith("bestmove"))
            state = self.ask("--variant", variant, "show", move, best.split()[1])
            self.assertEqual(state["ply"], 2)

    def test_a_new_personality_starts_from_the_installed_script(self):
        self.run_program("personalities", "--new", "mine")
        self.assertIn("uci", self.ask("best", "--difficulty", "easy", "--personality", "mine"))

    def test_without_its_window_it_says_what_it_lacks(self):
        said = self.run_program("--frontend", "gtk", status=2).stderr
        self.assertRegex(said, "rookery-gtk.*GTK 4")
