"""The curl examples of docs/http.md, run as they are written."""
import os
import re
import subprocess

from harness import PATIENCE, ROOT
from server import ServerTest

REFUSED_ON_PURPOSE = [("moves", "422"), ("moves", "422"), ("moves", "409")]


class Manual(ServerTest):
    def test_only_the_examples_of_refusals_are_refused(self):
        self.serve()
        blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/http.md").read_text(), re.S)
        script = "".join(block for block in blocks if "curl" in block)
        ran = subprocess.run(["sh", "-c", script.replace("http://127.0.0.1:8064", self.url)],
                             cwd=self.home, env={"PATH": os.environ["PATH"]}, capture_output=True,
                             encoding="utf-8", timeout=PATIENCE)
        self.stop()
        self.assertEqual(ran.stderr, "")
        self.assertNotIn("null", ran.stdout.splitlines(), "jq found no such member")
        self.assertEqual(re.findall(r"/(\w+) ((?!499)[45]\d\d) ", self.log_file.read_text()),
                         REFUSED_ON_PURPOSE)
        self.assertIn("blunder", ran.stdout.splitlines()[-1])
