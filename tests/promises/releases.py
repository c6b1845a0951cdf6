"""The frozen releases, and what the tests of them share."""
import shutil
from pathlib import Path

from harness import ProgramTest

HERE = Path(__file__).resolve().parent
FIRST = HERE / "1.0"
RELEASES = sorted(HERE.glob("[0-9]*.[0-9]*"))


def frozen(pattern):
    """The matching files of every release. There is at least one."""
    found = [path for release in RELEASES for path in sorted(release.glob(pattern))]
    assert found, pattern
    return found


def known_part(now, then):
    """`now` without the members that objects have gained since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [known_part(*pair) for pair in zip(now, then)]
    return now


class PromiseTest(ProgramTest):
    def assert_kept(self, now, then):
        self.assertEqual(known_part(now, then), then)

    def install(self, folder):
        """Gives the user one folder of every release's scripts or lessons."""
        for path in frozen(f"config/{folder}"):
            shutil.copytree(path, self.settings_file.parent / folder, dirs_exist_ok=True)
