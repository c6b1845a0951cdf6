"""docs/personalities.md is true: its examples run, and its reference is whole."""
import re
import shlex

from harness import ROOT, ProgramTest

MANUAL = (ROOT / "docs/personalities.md").read_text()
DEFINITIONS = (ROOT / "ai-scripts/rookery.d.lua").read_text()
TUTORIAL, REFERENCE = MANUAL.split("\n## Personalities\n")
REFERENCE += (ROOT / "docs/books-and-journals.md").read_text()


def examples(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


class Manual(ProgramTest):
    def follow(self, command):
        program, *words = shlex.split(command)
        self.assertEqual(program, "rookery")
        # The quickest level and the shortest match stand in for those that are worth watching.
        words = [word.replace("normal", "easy") for word in words]
        if "--games" in words:
            words[words.index("--games") + 1] = "2"
        done = self.run_program(*words, "--seed", 1)
        self.assertNotIn("mine.lua:", done.stderr)

    def test_the_tutorial_works_from_an_empty_home(self):
        script = self.home / re.search(r"`~/(\S+mine\.lua)`", TUTORIAL)[1]
        for language, code in examples(TUTORIAL):
            if language == "lua":
                self.assertTrue(script.exists())
                script.write_text(code)
                self.ask("best", "--personality", "mine")
            else:
                for command in code.splitlines():
                    self.follow(command)
        self.assertIn("pos:control", script.read_text())

    def test_the_examples_of_the_reference_run(self):
        self.assertTrue(examples(REFERENCE))
        for code in (code for language, code in examples(REFERENCE) if language == "lua"):
            is_level = "---@type Level" in code
            folder = "levels" if is_level else "personalities"
            self.write(f".config/rookery/{folder}/example.lua", code)
            player = ("balanced", "--difficulty", "example") if is_level else ("example",)
            with self.subTest(code):
                self.assertTrue(self.ask("personalities", "--verify", *player)["variants"])

    def test_the_reference_names_all_that_is_defined(self):
        prefixes = {"Position": "pos[.:]", "Move": r"move\.", "Line": r"line\.",
                    "Motif": r"motif\.", "Engine": r"engine\.", "Squares": r"squares\.",
                    "EndedGame": r"game\.", "Offer": r"offer\.", "Clock": r"clock\."}
        classes = re.split(r"---@class (?:\(exact\) )?", DEFINITIONS)[1:]
        self.assertTrue(classes)
        for definition in classes:
            prefix = prefixes.get(definition.split()[0], "")
            for name in re.findall(r"^(?:---@field |function \w+[.:])(\w+)", definition, re.M):
                self.assertTrue(re.search(rf"`{prefix}{name}\b", REFERENCE), name)
        for term in re.findall(r'^---\| "(\w+)"', DEFINITIONS, re.MULTILINE):
            self.assertIn(f"\n| `{term}` |", REFERENCE)
