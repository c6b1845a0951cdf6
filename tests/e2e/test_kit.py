"""The example plugins, built outside the tree with nothing but the installed kit."""
import re
import shlex
import shutil
import tempfile
from pathlib import Path

from harness import ROOT, TWO_PEOPLE, ProgramTest
from installation import install, tool

RACE = ("--variant", "race")
HILL = ("--variant", "hill")
COMPUTERS = ("--white", "easy", "--black", "easy", "--seed", "1")
STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Werror")
MODULE = ("-shared", "-fPIC", "-fvisibility=hidden")

CPP_FRONT_END = """
static bool run(const rk_frontend *, rk_host *, rk_problem *problem)
{
    return RK_FAIL(problem, "greeting", "Hello from C++{1}.", rk_number(11).text);
}
static const rk_frontend frontend = {
    {sizeof frontend, RK_KIND_FRONTEND, "cpp", "C++", nullptr, nullptr, nullptr}, run};
static const rk_component *const components[] = {&frontend.component, nullptr};
RK_PLUGIN_ENTRY = {RK_ABI_MAJOR, RK_ABI_MINOR, components, nullptr};
"""

OUTSIDE_PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(Outside LANGUAGES C)
find_package(Rookery 2.0 REQUIRED)
add_library(ultima_rules STATIC {rules})
target_link_libraries(ultima_rules PUBLIC Rookery::support)
target_compile_definitions(ultima_rules PRIVATE KINGS_MAY_BE_MISSING)
set_target_properties(ultima_rules PROPERTIES POSITION_INDEPENDENT_CODE ON)
{search}
add_library(outside MODULE plugin.c)
target_link_libraries(outside PRIVATE ultima_search)
"""


def loading(folder):
    return "--set", f"plugins.path={folder}"


class KitTest(ProgramTest):
    """A kit built with sanitizers needs no flags here: the program brings their run time."""

    @classmethod
    def setUpClass(cls):
        outside = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="rookery-kit-")))
        cls.kit = install(outside / "moved", "kit")
        cls.source = shutil.copytree(ROOT / "plugins/example", outside / "example")
        cls.flags = shlex.split(tool("pkg-config", "--cflags", "--libs", "rookery",
                                     PKG_CONFIG_PATH=str(cls.kit / "lib/pkgconfig")))
        cls.built = outside / "build"
        cls.build(cls.source, cls.built)

    @classmethod
    def build(cls, source, folder, *options):
        tool("cmake", "-G", "Ninja", "-S", source, "-B", folder, f"-DCMAKE_PREFIX_PATH={cls.kit}",
             *options)
        tool("cmake", "--build", folder)

    def build_hill(self, path, name, base):
        """King of the Hill under another name, on another base."""
        text = (self.source / "hill/hill.c").read_text()
        text = text.replace('RULES, "hill"', f'RULES, "{name}"').replace('{"chess"', f'{{"{base}"')
        source = self.write(f"{path}.c", text)
        tool("cc", "-std=c11", *STRICT, *MODULE, source, *self.flags,
             "-o", source.with_suffix(".so"))

    def check_same_search(self, folder, bundled, other, level):
        first, second = (self.ask(*loading(folder), "--variant", name, "--difficulty", level,
                                  "--seed", "1", "best") for name in (bundled, other))
        self.assertEqual((first["san"], first["nodes"]), (second["san"], second["nodes"]))

    def best_in_chess_and_on_the_hill(self, fen):
        return [self.ask(*loading(self.built), "--variant", name, "--fen", fen, "--seed", "1",
                         "best")["san"] for name in ("chess", "hill")]

    def on_the_hill(self, fen, *command):
        return self.ask(*loading(self.built), *HILL, "--fen", fen, *command)

    def check_whole_race(self, folder):
        """Two computers finish a race, in line mode and on the minimal board."""
        race = (*loading(folder), *RACE, *COMPUTERS, "--new")
        last = self.play([], *race)[-1]
        self.assertIn(last["result"], ("1-0", "0-1"))
        self.assertIn(last["reason"], ("last_rank", "no_moves"))
        self.assertGreaterEqual(last["ply"], 9)

        board = self.run_program(*race, "--frontend", "minimal").stdout
        self.assertIn("2  P P P P P P P P\n", board)
        self.assertRegex(board, r"wins by (reaching the last rank|leaving no move)\. \d-\d\n$")

    def test_built_with_cmake(self):
        self.check_whole_race(self.built)

    def test_built_with_pkg_config(self):
        (self.home / "frontends").mkdir()
        for name, folder in (("race", self.home), ("minimal", self.home / "frontends")):
            tool("cc", "-std=c11", *STRICT, *MODULE, self.source / f"{name}.c", *self.flags,
                 "-o", folder / f"{name}.so")
        self.check_whole_race(self.home)

    def test_a_plugin_may_be_written_in_cpp(self):
        include = self.kit / "include"
        headers = "".join(f"#include <{header.relative_to(include)}>\n"
                          for header in sorted(include.rglob("*.h")))
        source = self.write("frontends/cpp.cpp", headers + CPP_FRONT_END)
        tool("c++", "-std=c++11", *STRICT, *MODULE, source, *self.flags,
             "-o", source.with_suffix(".so"))
        done = self.run_program(*loading(self.home), "--frontend", "cpp", status=1)
        self.assertIn("Hello from C++11.", done.stderr)

    def test_the_example_is_not_loaded_by_default(self):
        self.assertFalse({"race", "minimal"} & {plugin["name"] for plugin in self.ask("plugins")})

    def test_the_computer_runs_when_a_capture_would_lose(self):
        best = self.ask(*loading(self.built), *RACE, "--fen", "8/8/P7/8/3p4/4P2p/8/8 w", "best")
        self.assertEqual(best["san"], "a7")

    def test_a_side_that_cannot_move_loses(self):
        state = self.ask(*loading(self.built), *RACE, "--fen", "8/8/8/p7/8/P7/8/8 w", "show", "a4")
        self.assertEqual((state["result"], state["reason"]), ("1-0", "no_moves"))

    def test_refusals_say_why(self):
        refusals = {"hello": ("unreadable", "e2e4"), "a7a6": ("not_your_piece", "a7"),
                    "c3c4": ("no_piece", "c3"), "e4e5": ("blocked", "e5"),
                    "e4d5": ("wrong_pattern", "capture on d5"), "a2a5": ("wrong_pattern", "two")}
        answers = self.play(["e4", "e7e5", *refusals], *loading(self.built), *RACE, *TWO_PEOPLE)
        for answer, (code, words) in zip(answers[3:], refusals.values(), strict=True):
            self.assertEqual(answer["code"], code)
            self.assertIn(words, answer["detail"])

    def test_the_plugin_brings_its_own_korean(self):
        board = self.run_program(*loading(self.built), *RACE, *TWO_PEOPLE, "--language", "ko",
                                 "--frontend", "minimal", typed="c3c4\ne4\n").stdout
        self.assertIn("c3에는 폰이 없습니다.", board)
        self.assertIn("4  . . . . P . . .\n", board)

    def test_a_game_outlasts_its_plugin(self):
        saved = self.play(["e4", "d5"], *loading(self.built), *RACE, *TWO_PEOPLE)[-1]

        self.assertRegex(self.run_program().stdout, f"{saved['id']} stays stored.*race")
        refusal = self.run_program("--resume", saved["id"], status=1).stderr
        self.assertRegex(refusal, "stays stored.*race")
        self.assertIn(saved["id"], self.run_program("games").stdout)

        resumed, after = self.play(["exd5"], *loading(self.built), "--resume", saved["id"])
        self.assertEqual(resumed, saved)
        self.assertEqual(after["captured"]["white"], ["p"])

    def test_the_search_is_compiled_outside_with_ultimas_own_call(self):
        source = shutil.copytree(ROOT / "plugins/ultima", self.home / "source")
        for file in source.glob("*.c"):
            file.write_text(file.read_text().replace('"ultima"', '"outside"'))
        inside = (source / "CMakeLists.txt").read_text()
        (source / "CMakeLists.txt").write_text(OUTSIDE_PROJECT.format(
            rules=re.search(r"SOURCES (.*)", inside)[1],
            search=re.search(r"rookery_search\([^)]*\)", inside)[0]))
        self.build(source, self.home / "built", "-DROOKERY_LTO=OFF", "-DCMAKE_C_FLAGS=-Og")

        self.check_same_search(self.home / "built", "ultima", "outside", "normal")

    def test_the_hill_is_short_and_keeps_the_abis_promises(self):
        self.assertLess(len((self.source / "hill/hill.c").read_text().splitlines()), 80)
        self.run_program(*loading(self.built), "plugins", "--verify", "hill", "--games", "5")

    def test_a_bare_king_wins_on_the_hill(self):
        bare = "k7/8/8/8/8/4K3/8/8 w - - 0 1"
        self.assertEqual(self.on_the_hill(bare, "show", "Kf3")["result"], "*")
        state = self.on_the_hill(bare, "show", "Ke4")
        self.assertEqual((state["result"], state["reason"]), ("1-0", "hill"))

    def test_the_computer_leaves_a_knight_to_run_for_the_hill(self):
        self.assertEqual(self.best_in_chess_and_on_the_hill("7k/7p/8/8/8/8/2K4n/7R w - - 0 1"),
                         ["Rxh2", "Kd3"])

    def test_the_computer_leaves_a_knight_to_defend_the_hill(self):
        chess, hill = self.best_in_chess_and_on_the_hill("1k5r/8/8/8/8/2K5/8/7N b - - 0 1")
        self.assertEqual(chess, "Rxh1")
        self.assertIn(hill, ("Rh4", "Rd8"))  # the only moves that keep the king from d4

    def test_far_from_the_hill_it_searches_as_chess_does(self):
        self.check_same_search(self.built, "chess", "hill", "easy")

    def test_the_hill_speaks_its_own_korean_and_chesss(self):
        board = self.run_program(*loading(self.built), *HILL, *TWO_PEOPLE, "--language", "ko",
                                 "--fen", "k7/8/8/8/8/4K3/8/8 w - - 0 1", "--frontend", "minimal",
                                 typed="Ke4\n").stdout
        self.assertIn("언덕 도달", board)

    def test_a_base_may_be_loaded_later(self):
        self.build_hill("first/a", "top", "middle")
        self.build_hill("first/b", "middle", "hill")
        state = self.ask(*loading(f"{self.home / 'first'}:{self.built}"), "--variant", "top",
                         "show", "e4")
        self.assertEqual(state["ply"], 1)

    def test_a_missing_base_is_named_and_the_others_load(self):
        self.build_hill("lost/orphan", "orphan", "shogi")
        self.build_hill("lost/random", "random", "chess960")
        done = self.run_program(*loading(self.home / "lost"), "--variant", "random", "--fen",
                                "k7/8/8/8/8/8/8/5K1R w H - 0 1", "show", "f1h1")
        self.assertRegex(done.stderr, r'orphan.so was not loaded.*"orphan" builds on.*"shogi"')
        self.assertEqual(done.stderr.count("not loaded."), 2)
