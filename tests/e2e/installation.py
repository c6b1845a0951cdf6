"""Installs the build, moves the installation, and watches which files it then opens."""
import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from harness import PROGRAM, ROOT, ProgramTest

BUILD = PROGRAM.parent


def tool(*command, given=None, **variables):
    done = subprocess.run(command, input=given, capture_output=True, text=True,
                          env={**os.environ, **variables})
    if done.returncode != 0:
        raise AssertionError(f"{command}\n{done.stdout}\n{done.stderr}")
    return done.stdout


def install(place, *components):
    """By component, which spares the manifest of a real installation from this build."""
    first = place.with_name("first prefix")
    for component in components:
        tool("cmake", "--install", BUILD, "--component", component, "--prefix", first)
    return first.rename(place)


class InstalledTest(ProgramTest):
    """Starts the program through a link on the PATH, and fails if it looks into either tree."""
    components = ["program"]

    @classmethod
    def setUpClass(cls):
        outside = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="rookery-")))
        cls.prefix = install(outside.resolve() / "옮긴 곳", *cls.components)

    def setUp(self):
        super().setUp()
        (self.home / "bin").mkdir(exist_ok=True)
        (self.home / "bin/rookery").symlink_to(self.prefix / "bin/rookery")
        self.env["PATH"] = f"{self.home / 'bin'}:{os.defpath}"
        self.trace = self.home / "trace"
        # With -D the program keeps its process id. LeakSanitizer cannot work under a tracer.
        self.program = self.write("traced", f"""#!/bin/sh
            export LSAN_OPTIONS=detect_leaks=0
            exec strace -D -f -qq -xx -e trace=%file -A -o {shlex.quote(str(self.trace))} \\
                rookery "$@"
            """)
        self.program.chmod(0o755)

    def tearDown(self):
        def names(path):
            return "".join(f"\\x{byte:02x}" for byte in bytes(path)) in trace

        trace = self.trace.read_text()
        self.assertTrue(names(self.prefix / "lib/rookery/chess.so"), "nothing was traced")
        for tree in (ROOT, BUILD):
            self.assertFalse(names(tree), f"the installed program looked into {tree}")
