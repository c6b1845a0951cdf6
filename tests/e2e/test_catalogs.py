"""Every message in the C and JavaScript sources is translated, by the nearest catalog above it."""
import gettext
import json
import re
import subprocess
import tempfile
import unittest
from collections import defaultdict
from pathlib import Path

from harness import ROOT

ROOMS = ["ai-scripts", "core", "frontends", "host", "plugins"]
SUFFIXES = {".c", ".h", ".js"}
KEYWORDS = ["RK_N:1", "RK_TR:2", "RK_SAY:3", "RK_SAY_LINE:3", "RK_FAIL:3", "RK_REFUSE:4",
            "SAY:2", "GAME_SAY:4", "tr:1"]


def output_of(*command, given=None):
    done = subprocess.run(command, input=given, capture_output=True, cwd=ROOT)
    if done.returncode != 0:
        raise AssertionError(done.stderr.decode(errors="replace"))
    return done.stdout


def compile_catalog(po):
    """The finished translations in the text of a .po file, by their English."""
    with tempfile.TemporaryFile() as mo:
        mo.write(output_of("msgfmt", "--output-file=-", "-", given=po))
        mo.seek(0)
        entries = gettext.GNUTranslations(mo)._catalog
    return {english: text for english, text in entries.items() if english}


def messages_in(sources):
    template = output_of("xgettext", "--from-code=UTF-8", "--output=-", "--keyword",
                         *(f"--keyword={keyword}" for keyword in KEYWORDS), *sources)
    if not template:
        return []
    template = template.replace(b"charset=CHARSET", b"charset=UTF-8").replace(b"#, fuzzy\n", b"")
    template = re.sub(rb'"Plural-Forms:.*\n', b"", template)
    return list(compile_catalog(output_of("msgen", "-", given=template)))


def messages_of_scripts(folder):
    """What people see of the scripts in a folder: file names, names, descriptions and remarks."""
    said = re.compile(r'(?:^  name = |^  description = |engine\.say\()"([^"]+)"', re.MULTILINE)
    scripts = [script for kind in ("levels", "personalities")
               for script in (ROOT / folder / kind).glob("*.lua")]
    return {text for script in scripts for text in [script.stem, *said.findall(script.read_text())]}


def sources_by_folder():
    """The sources that each catalog's folder answers for. Those with none are under None."""
    folders = defaultdict(list)
    for room in ROOMS:
        for source in sorted(path for path in (ROOT / room).rglob("*") if path.suffix in SUFFIXES):
            source = source.relative_to(ROOT)
            owners = (folder for folder in source.parents if (ROOT / folder / "po").is_dir())
            folders[next(owners, None)].append(source)
    return folders


def catalogs():
    return sorted(po.relative_to(ROOT) for room in ROOMS for po in (ROOT / room).rglob("po/*.po"))


def translations_in(po):
    return compile_catalog((ROOT / po).read_bytes())


def as_entries(messages):
    return "".join(f'\nmsgid {json.dumps(message, ensure_ascii=False)}\nmsgstr ""\n'
                   for message in sorted(messages))


def placeholders(text):
    return set(re.findall(r"\{(\d)[:}]", text))


class CatalogTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.sources = sources_by_folder()

    def messages_for(self, po):
        folder = po.parent.parent
        sources = self.sources[folder]
        return set(messages_in(sources) if sources else []) | messages_of_scripts(folder)

    def test_every_message_has_a_korean_catalog(self):
        self.assertTrue(catalogs())
        for folder, sources in self.sources.items():
            if folder and Path(folder, "po/ko.po") in catalogs():
                continue
            for source in sources:
                with self.subTest(source=str(source)):
                    if messages := messages_in([source]):
                        self.fail(f"no po/ko.po above it translates:\n{as_entries(messages)}")

    def test_no_message_is_missing(self):
        for po in catalogs():
            with self.subTest(catalog=str(po)):
                if missing := self.messages_for(po) - translations_in(po).keys():
                    self.fail(f"add to {po}:\n{as_entries(missing)}")

    def test_no_translation_is_stale(self):
        for po in catalogs():
            with self.subTest(catalog=str(po)):
                if stale := translations_in(po).keys() - self.messages_for(po):
                    self.fail(f"remove from {po}:\n{as_entries(stale)}")

    def test_translations_keep_the_placeholders(self):
        for po in catalogs():
            for english, text in translations_in(po).items():
                with self.subTest(catalog=str(po), message=english):
                    self.assertEqual(placeholders(text), placeholders(english), text)
