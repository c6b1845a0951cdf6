"""A desktop of a test's own: an X server, and a bus on which widgets describe themselves."""
import contextlib
import os
import shutil
import subprocess
from collections import namedtuple

from gi.repository import Gio, GLib

from harness import PATIENCE

SCREEN = "1280x900x24"
REGISTRY = "org.a11y.atspi.Registry"
ROOT_PATH = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1
STATES = {"focused": 12, "sensitive": 24}

# It lists no services, so nothing of the user's own desktop is started on it.
BUS_CONFIGURATION = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""

Box = namedtuple("Box", "x y width height")
Gone = GLib.Error  # what asking raises once a widget or its program has gone


class Widget:
    """What a screen reader can learn of one widget, through AT-SPI."""

    def __init__(self, bus, owner, path, frame=None):
        self._bus, self._owner, self._path = bus, owner, path
        self.frame = frame or self  # the window or dialog that it is in

    def __eq__(self, other):
        return isinstance(other, Widget) and self._path == other._path

    def _call(self, interface, method, *arguments):
        values = GLib.Variant.new_tuple(*arguments)
        return self._bus.call_sync(self._owner, self._path, interface, method, values, None,
                                   Gio.DBusCallFlags.NONE, PATIENCE * 1000, None)[0]

    def _property(self, name, interface="Accessible"):
        return self._call("org.freedesktop.DBus.Properties", "Get",
                          GLib.Variant("s", f"org.a11y.atspi.{interface}"), GLib.Variant("s", name))

    def name(self):
        return self._property("Name")

    def content(self):
        """The text of a widget that holds one."""
        length = self._property("CharacterCount", "Text")
        return self._call("org.a11y.atspi.Text", "GetText", GLib.Variant("i", 0),
                          GLib.Variant("i", length))

    def role(self):
        return self._call("org.a11y.atspi.Accessible", "GetRoleName")

    def has_state(self, state):
        return bool(self._call("org.a11y.atspi.Accessible", "GetState")[0] >> STATES[state] & 1)

    def box(self):
        return Box(*self._call("org.a11y.atspi.Component", "GetExtents",
                               GLib.Variant("u", WINDOW_COORDINATES)))

    def children(self, frame=None):
        return [Widget(self._bus, owner, path, frame)
                for owner, path in self._call("org.a11y.atspi.Accessible", "GetChildren")]

    def walk(self):
        yield self
        for child in self.children(self.frame):
            yield from child.walk()


class Desktop(contextlib.ExitStack):
    """Adds to `env` what a program needs to appear on it. There is no window manager."""

    def __init__(self, folder, env):
        super().__init__()
        self._folder, self._env = folder, env

    def open(self):
        display = self._start("Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-noreset",
                              "-nolisten", "tcp")
        configuration = self._folder / "bus.conf"
        configuration.write_text(BUS_CONFIGURATION.format(folder=self._folder))
        bus = self._start("dbus-daemon", "--config-file", configuration, "--print-address")
        address = bus.stdout.readline().strip()
        self._env.update(DISPLAY=":" + display.stdout.readline().strip(), GDK_BACKEND="x11",
                         DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=address)
        self._start(shutil.which("at-spi2-registryd", path="/usr/libexec:/usr/lib"))
        flags = Gio.DBusConnectionFlags
        self._bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)
        self.callback(self._bus.close_sync, None)

    def _start(self, *command):
        process = self.enter_context(subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=self._env))
        self.callback(process.terminate)
        return process

    def programs(self):
        """The root widget of each program. Raises Gone until the registry is there."""
        return Widget(self._bus, REGISTRY, ROOT_PATH).children()

    def xdotool(self, *args, check=True):
        return subprocess.run(["xdotool", *map(str, args)], capture_output=True, text=True,
                              check=check, env=self._env, timeout=PATIENCE).stdout

    def copy(self, text):
        """Puts text on the clipboard, as another program would."""
        owner = self.enter_context(subprocess.Popen(
            ["xclip", "-selection", "clipboard", "-quiet"], stdin=subprocess.PIPE, env=self._env,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        self.callback(owner.terminate)
        owner.stdin.write(os.fsencode(text))
        owner.stdin.close()

    def clipboard(self):
        return subprocess.run(["xclip", "-selection", "clipboard", "-out"], capture_output=True,
                              text=True, env=self._env, timeout=PATIENCE).stdout
