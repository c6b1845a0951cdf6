"""The example plugins, built outside the tree with nothing but the installed kit."""
import shlex
import shutil
import tempfile
from pathlib import Path

from harness import ROOT, TWO_PEOPLE, ProgramTest
from installation import install, tool

RACE = ("--variant", "race")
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
        tool("cmake", "-G", "Ninja", "-S", cls.source, "-B", cls.built,
             f"-DCMAKE_PREFIX_PATH={cls.kit}")
        tool("cmake", "--build", cls.built)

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
