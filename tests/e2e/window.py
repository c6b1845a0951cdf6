"""Drives the window with real pointer and key events, and reads it as a screen reader would."""
import functools
import re
import subprocess
import time

from desktop import Desktop, Gone
from harness import PATIENCE, ROOT, ProgramTest

SQUARE_NAME = re.compile(r"([a-z]\d+|\d\d), ")
TOOLKIT_LEAKS = ROOT / "tests/e2e/toolkit_leaks.supp"
MOST_TABS = 20
CLASS_NAME = re.compile(r"(Gtk|Adw)[A-Z]")  # stands in for the name of a widget that has none
COMPLAINT = re.compile(r"WARNING|CRITICAL|ERROR|runtime error")
# GLib leaves its first table of quarks behind when it outgrows it. A suppression could name that
# only with whole stacks, which are slow to take; so a report of just this leak is let through.
QUARK_LEAK = re.compile(r"ERROR: LeakS.* in g_malloc .*: 16384 byte\(s\) leaked in 1 all", re.S)


class Window:
    """The running program. Whatever is looked for is looked for in its topmost dialog first."""

    def __init__(self, desktop, process, log):
        self._desktop, self.process, self._log = desktop, process, log
        self._squares = {}

    # Reading

    def _frames(self):
        """The topmost comes first."""
        return [frame for program in self._desktop.programs() for frame in program.children()][::-1]

    def _widgets(self):
        return (widget for frame in self._frames() for widget in frame.walk())

    def names(self):
        return [name for widget in self._widgets()
                if (name := widget.name()) and not CLASS_NAME.match(name)]

    def text(self):
        return "\n".join(self.names())

    def until(self, condition, wanted):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if found := condition():
                    return found
            except Gone:
                pass
            if self.process.poll() is not None:
                raise AssertionError(f"ended with status {self.process.returncode} before "
                                     f"{wanted}:\n{self._log.read_text()}")
            if time.monotonic() > deadline:
                raise AssertionError(f"never saw {wanted}: {self.names()}")
            time.sleep(0.02)

    def expect(self, *texts):
        self.until(lambda: all(map(self.text().__contains__, texts)), texts)

    def expect_gone(self, text):
        self.until(lambda: text not in self.text(), f"{text!r} go")

    def expect_dialogs(self, count):
        """Waits for so many dialogs to be open, and gives the keyboard to the topmost window."""
        self.until(lambda: len(self._frames()) == count + 1, f"{count} dialogs")
        self._desktop.xdotool("windowfocus", "--sync", self._x_window(self._frames()[0]))

    def _first(self, fits, wanted):
        return self.until(lambda: next(filter(fits, self._widgets()), None), wanted)

    def find(self, name):
        return self._first(lambda widget: widget.name() == name and widget.box().width, repr(name))

    def tree(self):
        return self._first(lambda widget: widget.name().startswith("Moves")
                           and widget.role() == "text box", "the tree")

    def expect_tree(self, *paragraphs):
        """Its spaces of all widths count as plain ones."""
        def shown():
            return tuple(" ".join(line.split()) for line in self.tree().content().splitlines())
        try:
            self.until(lambda: shown() == paragraphs, "the tree")
        except AssertionError:
            raise AssertionError(f"the tree is {shown()}, not {paragraphs}") from None

    def button(self, label):
        """GTK names a button that has a mnemonic twice over, as in "_Open Open"."""
        return self._first(lambda widget: widget.name().endswith(label)
                           and widget.role() == "button", f"the button {label!r}")

    def is_enabled(self, label):
        return self.button(label).has_state("sensitive")

    def square(self, name):
        """The widget of a square. They are remembered, as a search is slow."""
        def remembered():
            widget = self._squares.get(name)
            return widget if widget and widget.name().startswith(f"{name}, ") else None

        def found():
            try:
                if widget := remembered():
                    return widget
            except Gone:
                pass
            self._squares = {match[1]: widget for widget in self._frames()[0].walk()
                             if (match := SQUARE_NAME.match(widget.name()))}
            return remembered()
        return self.until(lambda: self._frames() and found(), f"the square {name}")

    def expect_square(self, name, *phrases):
        self.until(lambda: all(map(self.square(name).name().__contains__, phrases)),
                   f"{phrases} on {name}")

    # Acting

    def _x_window(self, frame):
        def titled():  # xdotool's own search by name knows only Latin-1
            ask = functools.partial(self._desktop.xdotool, check=False)
            shown = ask("search", "--onlyvisible", "--pid", self.process.pid).split()
            return [each for each in shown if ask("getwindowname", each).strip() == frame.name()]
        return self.until(titled, "a window on the screen")[0]

    def _pointing_at(self, widget):
        """The xdotool command that puts the pointer on the middle of a widget."""
        window = self._x_window(widget.frame)
        box = self.until(lambda: (box := widget.box()).width and box, "a widget laid out")
        return ["mousemove", "--window", window, box.x + box.width // 2, box.y + box.height // 2]

    def click_widget(self, widget):
        self._desktop.xdotool(*self._pointing_at(widget), "click", "--delay", 0, 1)

    def click_on(self, name):
        self.click_widget(self.find(name))

    def click(self, *squares):
        for name in squares:
            self.click_widget(self.square(name))

    def click_in(self, widget, across, down, button=1):
        """At a point from its top left corner."""
        box = widget.box()
        self._desktop.xdotool("mousemove", "--window", self._x_window(widget.frame),
                              box.x + across, box.y + down, "click", button)

    def drag(self, start, end, button=1):
        start, end = (self._pointing_at(self.square(name)) for name in (start, end))
        self._desktop.xdotool(*start, "mousedown", button, "mousemove_relative", 12, 12, *end,
                              "mouseup", button)

    def resize(self, width, height):
        frame = self._frames()[0]
        self._desktop.xdotool("windowsize", self._x_window(frame), width, height)
        self.until(lambda: frame.box().height <= height, "the window shrink")

    def press(self, *keys):
        self._desktop.xdotool("key", *keys)

    def write(self, text):
        self._desktop.xdotool("type", "--delay", 2, text)

    def enter(self, *lines):
        for line in lines:
            self.write(line)
            self.press("Return")

    def tab_to_board(self):
        """Presses Tab until a square has the keyboard, and gives that square."""
        def focus():
            return next((widget for widget in self._widgets() if widget.has_state("focused")), None)

        holder = focus()
        for _ in range(MOST_TABS):
            self.press("Tab")
            holder = self.until(lambda: (now := focus()) != holder and now, "the focus move")
            if match := SQUARE_NAME.match(holder.name()):
                return match[1]
        raise AssertionError("Tab never reached the board")

    def open_dialog(self, shortcut):
        self.press(shortcut)
        self.expect_dialogs(1)

    def close_dialog(self):
        self.press("Escape")
        self.expect_dialogs(0)

    def choose(self, row, option):
        """Picks from a row's list by keys, since a popup's widgets do not know where they are."""
        def popped_up():  # the first list shows only what is chosen now
            return [widget for widget in opener.walk() if widget.role() == "list"][1:]
        opener = self.find(row)
        self.click_widget(opener)
        items = self.until(popped_up, f"the list of {row!r}")[0].children()
        place = [option in (part.name() for part in item.walk()) for item in items].index(True)
        self.press("Home", *["Down"] * place, "Return")

    def choose_in_menu(self, title, key="Down"):
        self.press("F10")
        self.choose_in_open_menu(title, key)

    def choose_in_open_menu(self, title, key="Down"):
        def items():
            return [widget for widget in self._widgets() if widget.role() == "menu item"]

        def focused():
            return next((item for item in items() if item.has_state("focused")), None)

        item = self.until(focused, "the menu")
        for _ in items():
            if title in (part.name() for part in item.walk()):
                self.press("Return")
                return
            self.press(key)
            item = self.until(lambda: (now := focused()) != item and now, "the next item")
        raise AssertionError(f"{title!r} cannot be chosen in the menu")

    def choose_file(self, shortcut, path, button):
        self.press(shortcut)
        self.name_file(path, button)

    def name_file(self, path, button):
        self.expect_dialogs(1)
        self.press("ctrl+l", "ctrl+a")
        self.write(path)
        self.until(lambda: self.is_enabled(button), "the name accepted")
        self.press("Return")
        self.expect_dialogs(0)

    def paste(self, text):
        self._desktop.copy(text)
        self.until(lambda: self._desktop.clipboard() == text, "the clipboard filled")
        self.press("ctrl+v")

    def expect_clipboard(self, text):
        self.until(lambda: text in self._desktop.clipboard(), f"{text!r} on the clipboard")

    # Leaving

    def quit(self):
        self.press("ctrl+q")
        if status := self.process.wait(PATIENCE):
            raise AssertionError(f"ended with status {status}:\n{self._log.read_text()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def finish(self):
        """Ends the program as a logout would, and fails if it ever complained."""
        running = self.process.poll() is None
        self.process.terminate()
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.kill()
        said, excused = QUARK_LEAK.subn("", self._log.read_text())
        if COMPLAINT.search(said) or (running and status != excused):
            raise AssertionError(f"ended with status {status}:\n{said}")


class WindowTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.env.pop("WAYLAND_DISPLAY", None)
        self.env.update(XDG_RUNTIME_DIR=str(self.home), GSK_RENDERER="cairo", GTK_A11Y="atspi",
                        GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", G_DEBUG="fatal-warnings")
        # For a build with sanitizers. Merely probing for OpenGL leaks inside its driver.
        self.env.update(GDK_DEBUG="gl-disable", G_SLICE="always-malloc",
                        LSAN_OPTIONS=f"suppressions={TOOLKIT_LEAKS}")
        self.write("bin/paplay", "#!/bin/sh\n").chmod(0o755)  # keeps the tester's speakers quiet
        self.env["PATH"] = f"{self.home}/bin:{self.env['PATH']}"
        self.desktop = self.enterContext(Desktop(self.home, self.env))
        self.desktop.open()

    def start(self, *args, animated=False):
        """Animations are off unless asked for, so that a widget is where it says it is."""
        self.write(".config/gtk-4.0/settings.ini",
                   f"[Settings]\ngtk-enable-animations={int(animated)}\n")
        log = self.home / f"window-{len(list(self.home.glob('window-*.log')))}.log"
        with log.open("w") as output:
            process = subprocess.Popen([self.program, "--frontend", "gtk", *map(str, args)],
                                       stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                                       cwd=self.home, env=self.env)
        window = Window(self.desktop, process, log)
        self.addCleanup(window.finish)
        return window

    def launch(self, *args, **options):
        if not self.settings_file.exists():  # spares the question of a first start
            self.write(self.settings_file, "[ai]\ndifficulty = normal\n")
        window = self.start(*args, **options)
        window.expect_dialogs(0)
        return window

    def stored_plies(self):
        """Of each game in the list, which has none without a move."""
        return [game["ply"] for game in self.ask("games")]

    def stored_moves(self):
        """The moves of the game that a next start would resume."""
        return [move["san"] for move in self.play([])[0]["moves"]]
