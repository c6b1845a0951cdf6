"""The manual points only at what is there, names every command and option, and keeps its
translations in step."""
import re
import unittest

from harness import ROOT, ProgramTest

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]
KOREAN_FRONT = ROOT / "docs/ko/README.md"
ORIGINALS = {page: ROOT / "docs" / page.name  # of each translated page
             for page in PAGES if page.parent == KOREAN_FRONT.parent and page != KOREAN_FRONT}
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


def linked_files(page):
    return {file for file, _ in links(page)}


def outline(page):
    """The level of each heading and the language of each code block, in order."""
    text = CODE_BLOCK.sub(lambda block: block[0].split()[0], page.read_text())
    return re.findall(r"^(?:#+(?= )|```\w*)", text, re.MULTILINE)


class References(unittest.TestCase):
    def test_links_lead_somewhere(self):
        broken = [(str(page), str(file), anchor) for page in PAGES for file, anchor in links(page)
                  if not file.exists() or (anchor and anchor not in anchors(file))]
        self.assertEqual(broken, [])

    def test_the_readme_leads_to_every_page(self):
        self.assertEqual(set(PAGES) - linked_files(README), {README})

    def test_every_picture_is_shown(self):
        shown = {file for page in PAGES for file, _ in links(page)}
        self.assertEqual(set((ROOT / "docs/images").iterdir()) - shown, set())

    def test_the_named_sources_exist(self):
        missing = [(str(page), path) for page in PAGES
                   for path in SOURCE_PATH.findall(page.read_text())
                   if not PLACEHOLDER.search(path) and not any(ROOT.glob(path))]
        self.assertEqual(missing, [])


class Translations(unittest.TestCase):
    def test_each_has_the_headings_and_code_blocks_of_its_original(self):
        self.assertTrue(ORIGINALS)
        for page, original in ORIGINALS.items():
            with self.subTest(page.name):
                self.assertEqual(outline(page), outline(original))

    def test_each_and_its_original_lead_to_one_another(self):
        for page, original in (ORIGINALS | {KOREAN_FRONT: README}).items():
            with self.subTest(page.name):
                self.assertIn(original, linked_files(page))
                self.assertIn(page, linked_files(original))

    def test_the_korean_front_page_leads_to_each(self):
        self.assertEqual(set(ORIGINALS) - linked_files(KOREAN_FRONT), set())


class Examples(ProgramTest):
    def test_the_first_lesson_holds_in_both_languages(self):
        for page in ("docs/lessons.md", "docs/ko/lessons.md"):
            with self.subTest(page):
                [lesson] = re.findall(r"```ini\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
                found = self.ask("learn", "--verify", self.write("my-rook.lesson", lesson))
                self.assertEqual(found, {"lessons": 1, "tasks": 2, "faults": []})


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
