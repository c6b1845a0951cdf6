"""The Debian packages that cpack makes: what each holds, and what it depends on."""
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from installation import BUILD, tool

SANITIZED = re.search(r"^ROOKERY_SANITIZE:\w+=.", (BUILD / "CMakeCache.txt").read_text(), re.M)
HAS_WINDOW = (BUILD / "lib/rookery/frontends/gtk.so").exists()


@unittest.skipIf(SANITIZED, "a build with sanitizers is not for packing")
@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "this is no Debian")
class Packages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="rookery-debs-")))
        tool("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder)
        cls.files, cls.depends = {}, {}
        for deb in folder.glob("*.deb"):
            name = deb.name.split("_")[0]
            cls.files[name] = set(re.findall(r"^-.* root/root .* \./usr/(.*)$",
                                             tool("dpkg-deb", "--contents", deb), re.M))
            cls.depends[name] = tool("dpkg-deb", "--field", deb, "Depends")

    def check(self, name, files, depends):
        self.assertEqual(set(files) - self.files[name], set())
        for package in depends:
            self.assertIn(package, self.depends[name])
        for other in self.files.keys() - {name}:
            self.assertEqual(self.files[name] & self.files[other], set())

    def test_a_server_needs_no_gtk(self):
        self.check("rookery",
                   ["bin/rookery", "lib/rookery/ultima.so", "lib/rookery/frontends/http.so",
                    "share/rookery/web/index.html", "share/man/man1/rookery.1.gz",
                    "share/bash-completion/completions/rookery",
                    "share/zsh/vendor-completions/_rookery", "share/systemd/user/rookery.service"],
                   ["liblua5.4", "libinih", "libsqlite3", "libncursesw", "libmicrohttpd",
                    "libjansson", "libmd0", "libqrencode"])
        self.assertNotRegex(self.depends["rookery"], "gtk|adwaita|rsvg|glib|libpq")
        self.assertNotRegex(" ".join(self.files["rookery"]), r"gtk|\.desktop|include/")

    @unittest.skipUnless(HAS_WINDOW, "no window is built")
    def test_the_window_brings_what_gtk_loads_later(self):
        self.check("rookery-gtk",
                   ["lib/rookery/frontends/gtk.so", "share/rookery/locale/ko/gtk.mo",
                    "share/applications/rookery.desktop"],
                   ["rookery (= ", "libgtk-4", "libadwaita", "librsvg2-common", "adwaita-icon"])

    def test_postgres_comes_apart(self):
        self.check("rookery-postgres",
                   ["lib/rookery/stores/postgres.so", "share/rookery/locale/ko/postgres.mo"],
                   ["rookery (= ", "libpq5"])

    def test_the_kit(self):
        self.check("rookery-dev",
                   ["include/rookery/host.h", "lib/librookery_support.a",
                    "lib/pkgconfig/rookery.pc"],
                   ["rookery (= "])
