"""A plugin of release 1.0 is refused with its upgrade step, and the other plugins still load."""
import os
from pathlib import Path

from harness import PROGRAM, ROOT
from releases import PromiseTest

BUILT = Path(os.environ.get("FROZEN_PLUGINS", PROGRAM.parent / "tests/promises"))


class FrozenPlugins(PromiseTest):
    def test_it_is_refused_with_the_upgrade_step(self):
        done = self.run_program("show", "e4", "--set", f"plugins.path={BUILT / '1.0'}")
        self.assertIn("Black to move", done.stdout)
        self.assertRegex(done.stderr, r'old.so .* "Upgrading a plugin" in docs/changelog.md')
        self.assertIn("## Upgrading a plugin", (ROOT / "docs/changelog.md").read_text())
