"""The manual points only at what is there, and names every command and option."""
import re
import unittest

from harness import ROOT, ProgramTest

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)")
SOURCE_FOLDERS = r"\.ci|ai-scripts|config|core|docs|frontends|host|plugins|tests"
SOURCE_PATH = re.compile(rf"(?<![\w/.-])(?:{SOURCE_FOLDERS})/[\w/.*-]*(?<!\.)")
PLACEHOLDER = re.compile(r"\b[A-Z]{4,}\b")  # as in frontends/NAME.so


def prose(page):
    return CODE_BLOCK.sub("", page.read_text())


def links(page):
    """Each is the file that is linked to, and the anchor in it or an empty text."""
    return [((page.parent / file).resolve() if file else page, anchor)
            for file, anchor in LINK.findall(prose(page))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class References(unittest.TestCase):
    def test_links_lead_somewhere(self):
        broken = [(page.name, str(file), anchor) for page in PAGES for file, anchor in links(page)
                  if not file.exists() or (anchor and anchor not in anchors(file))]
        self.assertEqual(broken, [])

    def test_the_readme_leads_to_every_page(self):
        self.assertEqual(set(PAGES) - {file for file, _ in links(README)}, {README})

    def test_every_picture_is_shown(self):
        shown = {file for page in PAGES for file, _ in links(page)}
        self.assertEqual(set((ROOT / "docs/images").iterdir()) - shown, set())

    def test_the_named_sources_exist(self):
        missing = [(page.name, path) for page in PAGES
                   for path in SOURCE_PATH.findall(page.read_text())
                   if not PLACEHOLDER.search(path) and not any(ROOT.glob(path))]
        self.assertEqual(missing, [])


class CommandLine(ProgramTest):
    def help_rows(self, *command):
        """The first word of each row: a command or an option."""
        return re.findall(r"^  (\S+).*  ", self.run_program(*command, "--help").stdout, re.M)

    def test_every_command_and_option_is_described(self):
        reference = prose(ROOT / "docs/commands.md") + prose(ROOT / "docs/matches.md")
        names = self.help_rows()
        commands = [name for name in names if not name.startswith("--")]
        self.assertIn("show", commands)
        names += [option for command in commands for option in self.help_rows(command)]
        self.assertEqual([name for name in names
                          if not re.search(rf"`(\w+ )?{name}[ `]", reference)], [])
