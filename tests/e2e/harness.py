"""Runs the built program in a home of its own."""
import json
import os
import queue
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("ROOKERY", ROOT / "build/rookery")).resolve()
PATIENCE = int(os.environ.get("ROOKERY_PATIENCE", 60))  # seconds
TWO_PEOPLE = ("--opponent", "human")
RACE = ("--set", f"plugins.path={PROGRAM.parent / 'plugins/example'}", "--variant", "race")
FOOLS_MATE = ["f3", "e5", "g4", "Qh4"]
REPETITION = ["Nf3", "Nf6", "Ng1", "Ng8"] * 2
SCHOLARS_MATE = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]


def arrows(start, end):
    """The keys that take the board's cursor from one square to another."""
    across, up = ord(end[0]) - ord(start[0]), int(end[1]) - int(start[1])
    return ["Right"] * across + ["Left"] * -across + ["Up"] * up + ["Down"] * -up


class Conversation:
    """A running program that takes a line and gives lines."""

    def __init__(self, process):
        self.process = process
        self._lines = queue.SimpleQueue()
        self._listener = threading.Thread(target=self._listen)
        self._listener.start()

    def _listen(self):
        for line in self.process.stdout:
            self._lines.put(line.rstrip("\n"))
        self._lines.put(None)

    def tell(self, line):
        print(line, file=self.process.stdin, flush=True)

    def hear(self):
        line = self._lines.get(timeout=PATIENCE)
        if line is None:
            raise AssertionError(f"the program ended with status {self.process.wait()}")
        return line

    def ask(self, line):
        """The JSON answer to one line."""
        self.tell(line)
        return json.loads(self.hear())

    def kill(self):
        self.process.kill()
        self._listener.join()
        self.process.__exit__(None, None, None)


class ProgramTest(unittest.TestCase):
    maxDiff = None
    program = PROGRAM
    launcher = []  # a command that converse() puts before the program

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="rookery-")))
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("LC_", "LANG", "XDG_", "NO_COLOR"))}
        self.env.update(HOME=str(self.home), LANG="C.UTF-8")
        self.store = self.home / ".local/share/rookery/games.db"
        self.settings_file = self.home / ".config/rookery/rookery.ini"
        self.write_settings()

    def write_settings(self):
        """For a suite that is run again with other settings."""

    def write(self, name, content):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def run_program(self, *args, typed="", status=0):
        done = subprocess.run([self.program, *map(str, args)], input=typed, capture_output=True,
                              encoding="utf-8", timeout=PATIENCE, cwd=self.home, env=self.env)
        self.assertEqual(done.returncode, status, f"{args}\n{done.stdout[-800:]}\n{done.stderr}")
        return done

    def ask(self, *args, status=0):
        """The JSON answer of one command."""
        return json.loads(self.run_program("--json", *args, status=status).stdout)

    def play(self, lines, *args):
        """The first state, and then the answer to each line."""
        done = self.run_program("--json", *args, typed="".join(f"{line}\n" for line in lines))
        return [json.loads(line) for line in done.stdout.split("\n") if line]

    def converse(self, *args, **options):
        conversation = Conversation(subprocess.Popen(
            [*self.launcher, self.program, *map(str, args)], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, encoding="utf-8", cwd=self.home, env=self.env, **options))
        self.addCleanup(conversation.kill)
        return conversation
