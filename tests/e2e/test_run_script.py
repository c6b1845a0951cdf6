"""./run on machines that lack things. Its tools are stand-ins, so nothing is built or installed."""
import shutil
import subprocess

from harness import PATIENCE, ROOT, ProgramTest

REAL_TOOLS = "awk bash cat dirname echo env flock grep mkdir realpath sed tail tr xargs".split()


class RunScript(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.home / "bin").mkdir()
        for name in REAL_TOOLS:
            (self.home / "bin" / name).symlink_to(shutil.which(name))
        self.env.update(PATH=str(self.home / "bin"), ROOKERY_BUILD=str(self.home / "build"),
                        ROOKERY_CMAKE="")

    def stand_in(self, name, script=":"):
        self.write(name, f"#!/bin/sh\n{script}\n").chmod(0o755)

    def start(self, status):
        done = subprocess.run([ROOT / "run"], env=self.env, capture_output=True, text=True,
                              timeout=PATIENCE)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def be_debian(self, apt_get):
        for name in ("cmake", "ninja", "dpkg-query"):
            self.stand_in(f"bin/{name}")
        self.stand_in("bin/sudo", 'exec "$@"')
        self.stand_in("bin/apt-get", apt_get)
        self.stand_in("build/rookery", "echo playing")

    def test_other_distributions_are_told_their_own_names(self):
        for manager, lua, gtk in (("dnf", "lua-devel", "gtk4-devel"), ("pacman", "lua54", "gtk4"),
                                  ("zypper", "lua54-devel", "gtk4-devel"),
                                  ("apk", "lua5.4-dev", "gtk4.0-dev")):
            self.stand_in(f"bin/{manager}")
            self.assertRegex(self.start(1).stderr,
                             f"\n  {manager} .* {lua} .*\nIts window.*\n  {manager} .*{gtk} ")
            (self.home / "bin" / manager).unlink()
        self.assertRegex(self.start(1).stderr, "Debian.* liblua5.4-dev")

    def test_it_plays_when_gtk_cannot_be_installed(self):
        self.be_debian('case "$*" in *gtk*) exit 100;; esac; echo "$*" >>"$HOME/installed"')
        done = self.start(0)
        self.assertEqual(done.stdout, "playing\n")
        self.assertRegex(done.stderr, "no window.*\n.*libgtk-4-dev")
        self.assertIn("liblua5.4-dev", (self.home / "installed").read_text())

    def test_gtk_stays_declined_until_it_is_asked_for(self):
        self.be_debian(":")
        self.write("build/CMakeCache.txt", "ROOKERY_WINDOW:BOOL=OFF\n")
        self.assertNotRegex(self.start(0).stderr, "gtk|window")
        self.env["ROOKERY_CMAKE"] = "-DROOKERY_WINDOW=ON"
        self.assertRegex(self.start(0).stderr, "Installing.*libgtk-4-dev")
