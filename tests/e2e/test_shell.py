"""The man page and the completion know every command, option and setting of the program."""
import re
import shlex

from harness import PROGRAM, ROOT, TWO_PEOPLE, ProgramTest
from installation import BUILD, tool
from terminal import ScreenTest

PACKAGING = ROOT / "config/packaging"


class Coverage(ProgramTest):
    def rows_of_help(self, pattern, *command):
        rows = re.findall(f"^  ({pattern}) ", self.run_program(*command, "--help").stdout, re.M)
        return set(rows)

    def commands(self):
        names = self.rows_of_help("[a-z]+")
        self.assertIn("match", names)
        return names

    def options(self, *command):
        return self.rows_of_help("--[a-z-]+", *command)

    def settings(self):
        return {f"{section}.{key}" for section, keys in self.ask("config").items() for key in keys}

    def offered(self, *words):
        lines = self.run_program("complete", "--", *words).stdout.splitlines()
        return {line.split("\t")[0] for line in lines}

    def test_the_man_page(self):
        page = BUILD / "share/man/man1/rookery.1"
        self.assertEqual(tool("sh", "-c", 'groff -man -ww -z "$0" 2>&1', page), "")
        text = page.read_text().replace("\\-", "-")
        general, commands, settings = re.split(r"^\.SH (?:COMMANDS|SETTINGS)$", text, flags=re.M)

        def entries(pattern, part):
            return set(re.findall(pattern, " ".join(re.findall(r"^\.TP\n(.*)", part, re.M))))

        self.assertEqual(entries("--[a-z-]+", general + settings.split(".SH ")[0]), self.options())
        self.assertEqual(entries(r"[a-z]+\.[a-z_]+", settings.split(".SH ")[0]), self.settings())
        self.assertEqual({part.split()[0]: entries("--[a-z-]+", part)
                          for part in commands.split(".SS ")[1:]},
                         {name: self.options(name) for name in self.commands()})

    def test_completion_of_names(self):
        self.assertEqual(self.offered(""), self.commands())
        self.assertEqual(self.offered("--set", ""), {f"{key}=" for key in self.settings()})
        self.assertEqual(self.offered("--"), self.options())
        starts = {"--fen", "--pgn", "--game", "--resume"}
        general = self.options() - starts - {"--white", "--black"}
        taken = dict.fromkeys(["show", "best", "hint", "threat", "review", "perft", "bench"],
                              starts)
        taken.update(match={"--fen"}, personalities={"--pgn"})
        for name in self.commands():
            self.assertEqual(self.offered(name, "--"),
                             general | taken.get(name, set()) | self.options(name))

    def test_completion_of_values(self):
        self.write(".config/rookery/personalities/mine.lua", "return {}")
        self.assertEqual(self.offered("learn", ""),
                         {lesson["id"] for lesson in self.ask(
                             "learn", "--list", "--set", "persistence.enabled=false")})
        self.assertFalse(self.store.exists())
        game = self.play(["e4"], *TWO_PEOPLE, "--profile", "other")[-1]["id"]
        for line, expected in {
                "--variant c": {"chess", "chess960"},
                "--personality mi": {"mine"},
                "--personality ./": {":files"},
                "--variant chess --personality fr": set(),
                "--white h": {"human", "hard"},
                "match easy h": {"hard"},
                "--set=ui.coach=": {"--set=ui.coach=true", "--set=ui.coach=false"},
                "--set nothing=": set(),
                "plugins --verify u": {"ultima"},
                "personalities --rate tr": {"trader"},
                "personalities --forget sc": {"scout"},
                "games --result d": {"draw"},
                "games --whose ''": {"all", "mine", "white", "black"},
                "--profile ''": {"default", "other"},
                "profiles --link o": {"other"},
                "--fen show sta": {"stats"},
                "--resume ''": set(),
                "--profile other --resume ''": {game}}.items():
            self.assertEqual(self.offered(*shlex.split(line)), expected, line)


class Shells(ScreenTest):
    def check_tab(self, shell):
        self.env["PATH"] = f"{PROGRAM.parent}:{self.env['PATH']}"
        self.write("my game.pgn", "")
        terminal = self.open_terminal(shell)
        terminal.expect("ready>")
        for typed, completed in {
                "--difficulty beg": "--difficulty beginner !",
                "--set ai.dif": "--set ai.difficulty=!",
                "--set game.variant=ul": "--set game.variant=ultima !",
                "--white=easy:att": "--white=easy:attacker !",
                "review --pgn=my": r"review --pgn=my\ game.pgn !"}.items():
            terminal.write(f"rookery {typed}\t!")
            terminal.expect(f"ready>rookery {completed}")
            terminal.press("C-u")

    def test_bash(self):
        script = shlex.quote(str(PACKAGING / "rookery.bash"))
        self.write(".bashrc", f"PS1='ready>'; source {script}")
        self.check_tab("bash")

    def test_zsh(self):
        self.write("functions/_rookery", (PACKAGING / "rookery.zsh").read_text())
        self.write(".zshrc", "PS1='ready>'; fpath+=(~/functions); autoload compinit; compinit -uD")
        self.check_tab("zsh -d")
