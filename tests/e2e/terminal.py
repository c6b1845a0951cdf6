"""Runs the full screen in a pseudo-terminal: a tmux pane, on a socket of its own."""
import re
import shlex
import subprocess
import time
import unicodedata

from harness import PATIENCE, PROGRAM, ProgramTest

FIGURES = dict(zip("♙♘♗♖♕♔♟♞♝♜♛♚", "PNBRQKpnbrqk"))
FILE_LABELS = re.compile(r"a +b +c +d +e +f +g +h( +i)?|(i +)?h +g +f +e +d +c +b +a")
CORNER_LABELS = re.compile("|".join(".{5}".join(files) for files in ("abcdefgh", "hgfedcba")))
COLOUR_OR_CELL = re.compile(r"\x1b\[([\d;]*)m|(.)")
WHITE, BLACK, GREEN, RED, BLUE, POINTED, DOT = 231, 16, 28, 160, 26, 67, 22
FIGURES_SIZE = 80, 23  # one row too low for pictures, so that pieces can be read as characters


def cells(line):
    """A line with one character for each cell: a wide one is followed by a filler."""
    return "".join(c + "\0" * (unicodedata.east_asian_width(c) in "WF") for c in line)


class Terminal:
    def __init__(self, socket, env, folder):
        self._tmux = ["tmux", "-u", "-f", "/dev/null", "-S", socket]
        self._options = {"env": env, "cwd": folder, "timeout": PATIENCE}

    def tmux(self, *args, check=True):
        return subprocess.run([*self._tmux, *map(str, args)], capture_output=True, check=check,
                              encoding="utf-8", **self._options).stdout

    def close(self):
        self.tmux("kill-server", check=False)

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def property(self, name):
        return self.tmux("display-message", "-p", f"#{{{name}}}").strip()

    def text(self, colours=False):
        return self.tmux("capture-pane", "-p", "-N", *["-e"] * colours)

    def until(self, condition, wanted):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            if time.monotonic() > deadline:
                raise AssertionError(f"never saw {wanted}:\n{self.text()}")
            time.sleep(0.01)
        return found

    def expect(self, *texts):
        for text in texts:
            self.until(lambda: text in self.text(), repr(text))

    def expect_gone(self, text):
        self.until(lambda: text not in self.text(), f"{text!r} go")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def write(self, text):
        self.tmux("send-keys", "-H", *(f"{byte:x}" for byte in text.encode()))

    def enter(self, *lines):
        self.write("".join(f"{line}\r" for line in lines))

    def _lines(self):
        return [cells(line) for line in self.text().split("\n")]

    def _locate(self, square, lines):
        """The cell where the labels of a square's file and rank cross, if they are drawn."""
        for bottom, line in enumerate(lines):
            if labels := FILE_LABELS.search(line):
                for y, row in enumerate(lines[:bottom]):
                    if row[:labels.start()].split()[:1] == [square[1:]]:
                        return labels.start() + labels[0].index(square[0]), y
            if labels := CORNER_LABELS.search(line):
                for y, row in enumerate(lines[:bottom]):
                    if row[labels.start() - 5] == square[1:]:
                        return labels.start() + labels[0].index(square[0]) - 3, y + 1
        return None

    def square(self, name):
        return self.until(lambda: self._locate(name, self._lines()), f"the square {name}")

    def expect_square(self, name, look):
        """Waits for the middle of a square to read `look`, with FEN letters for pieces."""
        def matches():
            lines = self._lines()
            if not (place := self._locate(name, lines)):
                return False
            start = place[0] - len(look) // 2
            shown = lines[place[1]][start:start + len(look)]
            return "".join(FIGURES.get(c, c) for c in shown) == look
        self.until(matches, f"{look!r} on {name}")

    def colours_on(self, name):
        """Those of the 256 colours that are seen in a square of 6 by 3 cells."""
        left, top = self.square(name)
        seen, pen = set(), {}
        for y, line in enumerate(self.text(colours=True).split("\n")):
            x = 0
            for codes, cell in COLOUR_OR_CELL.findall(line):
                pen.update(re.findall(r"([34])8;5;(\d+)", codes))
                if cell and -2 <= x - left <= 3 and abs(y - top) <= 1:
                    seen.update(int(pen[layer]) for layer in ("4" if cell == " " else "34"))
                x += len(cells(cell))
        return seen

    def expect_colour(self, colour, *squares, present=True):
        for name in squares:
            self.until(lambda: (colour in self.colours_on(name)) == present, f"{colour} on {name}")

    def find(self, text):
        """The first cell of the last place that shows `text`."""
        wanted = cells(text)
        return self.until(lambda: [(line.rindex(wanted), y) for y, line in enumerate(self._lines())
                                   if wanted in line], repr(text))[-1]

    def _mouse(self, *reports):
        self.write("".join(f"\033[<{buttons};{x + 1};{y + 1}{end}"
                           for buttons, (x, y), end in reports))

    def click_cell(self, cell, button=0):
        self._mouse((button, cell, "M"), (button, cell, "m"))

    def click(self, *squares):
        for name in squares:
            self.click_cell(self.square(name))

    def click_on(self, text):
        self.click_cell(self.find(text))

    def drag(self, start, end, button=0):
        start, end = self.square(start), self.square(end)
        self._mouse((button, start, "M"), (button + 32, end, "M"), (button, end, "m"))


class ScreenTest(ProgramTest):
    def open_terminal(self, command, size=FIGURES_SIZE):
        self.env.pop("TMUX", None)
        self.env["SHELL"] = "/bin/sh"
        socket = self.home / f"tmux-{len(list(self.home.glob('tmux-*')))}"
        terminal = Terminal(socket, self.env, self.home)
        self.addCleanup(terminal.close)
        terminal.tmux("start-server", ";", "set", "-g", "status", "off", ";",
                      "set", "-g", "set-clipboard", "on", ";",
                      "new-session", "-d", "-x", size[0], "-y", size[1], command)
        return terminal

    @staticmethod
    def command(*args, **variables):
        variables = {"TERM": "screen-256color", **variables}
        return shlex.join(["env", *(f"{name}={value}" for name, value in variables.items()),
                           str(PROGRAM), *map(str, args)])

    def launch(self, *args, size=FIGURES_SIZE, **variables):
        if not self.settings_file.exists():  # spares the question of a first start
            self.write(self.settings_file, "[ai]\ndifficulty = normal\n")
        terminal = self.open_terminal("exec " + self.command(*args, **variables), size)
        terminal.square("a1")
        return terminal
