"""Today's headers still declare all that each release's did, with the same layout and values.

The frozen declarations are renamed and compiled beside today's, with assertions between them."""
import os
import re
import subprocess
import unittest

from harness import ROOT
from releases import frozen

CURRENT = [ROOT / "plugins/include", ROOT / "plugins/support/include"]
MAY_CHANGE = {"RK_ABI_MINOR", "RK_MESSAGE", "rk_attack_tables", "rk_fail_for_memory", "rk_false",
              "rk_slider", "rk_slider_index"}
GROW_WITHOUT_SIZE = {"rk_plugin"}
OPEN_MARK = r"/\* Open\b[^/]*/\s*typedef enum (\w+)"


class Headers:
    def __init__(self, folders):
        paths = {path: path.relative_to(folder)
                 for folder in folders for path in sorted(folder.rglob("*.h"))}
        self.includes = [f"#include <{name}>" for name in paths.values()]
        whole = "\n".join(path.read_text() for path in paths).replace("\\\n", "")
        self.open_enums = re.findall(OPEN_MARK, whole)
        whole = re.sub(r"/\*.*?\*/", "", whole, flags=re.S)
        self.macros = re.findall(r"^#define (RK_\w+)(.*)", whole, re.M)
        self.code = re.sub(r"^(#.*|RK_BEGIN_C|RK_END_C)$", "", whole, flags=re.M)
        self.structs = {name: (kind, body) for kind, name, body in
                        re.findall(r"\b(struct|union) (rk_\w+) {(.*?)}", self.code, re.S)}
        self.enums = re.findall(r"\benum (\w*) ?{(.*?)}", self.code, re.S)


def members(body):
    for declaration in body.split(";")[:-1]:
        function = re.search(r"\(\*(\w+)\)\(", declaration)
        plain = re.sub(r"\[.*?\]", "", declaration)
        yield from [function[1]] if function else re.findall(r"(\w+)\s*(?:,|$)", plain)


def constants(body):
    return re.findall(r"(?:^|,)\s*(RK_\w+)", body)


def claim(condition, message):
    return f'_Static_assert({condition}, "{message}");'


def same_type(one, other):
    return f"__builtin_types_compatible_p(__typeof__({one}), __typeof__({other}))"


def struct_claims(then, now):
    for name, (kind, body) in then.structs.items():
        if name in MAY_CHANGE:
            continue
        old = f"{kind} old_{name}"
        yield f"{old} {{{body}}};"
        kept = list(members(body))
        for member in kept:
            yield claim(f"offsetof({name}, {member}) == offsetof({old}, {member})",
                        f"{name}.{member} has moved")
            yield claim(same_type(f"&(({name} *)0)->{member}", f"&(({old} *)0)->{member}"),
                        f"{name}.{member} has another type")
        grows = name in GROW_WITHOUT_SIZE or (
            kept[0] in ("size", "component") and name != "rk_component")
        for member in set(members(now.structs.get(name, ("", ""))[1])) - set(kept):
            yield claim(f"{int(grows)}", f"{name} is closed, and has gained {member}")
            yield claim(f"offsetof({name}, {member}) >= sizeof({old})",
                        f"{name}.{member} lies within the old size")


def enum_claims(then, now):
    for name, body in then.enums:
        yield "enum {" + re.sub(r"\bRK_", "OLD_RK_", body) + "};"
        for constant in set(constants(body)) - MAY_CHANGE:
            yield claim(f"(int){constant} == (int)OLD_{constant}", f"{constant} has another value")
        if name and name not in then.open_enums:
            for gained in set(constants(dict(now.enums).get(name, ""))) - set(constants(body)):
                yield claim("0", f"{name} is closed, and has gained {gained}")


def other_claims(then):
    """C lets a typedef be repeated only if it is the same."""
    for typedef in re.findall(r"^(?:__extension__ )?typedef [^{;]*;", then.code, re.M):
        yield typedef
    for result, name, parameters in re.findall(
            r"^(?:static inline )?(?!typedef)(\w[\w *]*?)\b(rk_\w+)(\(.*?\))", then.code,
            re.M | re.S):
        if name not in MAY_CHANGE:
            yield f"{result} old_{name}{parameters};"
            yield claim(same_type(name, f"old_{name}"), f"{name}() has another type")


def macro_faults(then, now):
    """A macro with no parameters keeps its text too."""
    names = {name for name, _ in now.macros}
    return [name for name, text in then.macros if name not in MAY_CHANGE
            and (name not in names if text.startswith("(") else (name, text) not in now.macros)]


class HeadersTest(unittest.TestCase):
    def test_no_declaration_has_changed(self):
        now = Headers(CURRENT)
        for folder in frozen("include"):
            with self.subTest(folder.parent.name):
                then = Headers([folder])
                self.assertIn("rk_host", then.structs)
                self.assertEqual(macro_faults(then, now), [])
                source = [*then.includes, *struct_claims(then, now), *enum_claims(then, now),
                          *other_claims(then)]
                done = subprocess.run(
                    [os.environ.get("CC", "cc"), "-std=c11", "-fsyntax-only", "-xc", "-",
                     *(f"-I{path}" for path in CURRENT)],
                    input="\n".join(source), capture_output=True, text=True)
                self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_frozen_front_end_uses_every_member_of_the_host(self):
        callers = "".join(path.read_text() for path in frozen("plugins/*.c"))
        wanted = set(members(Headers(CURRENT).structs["rk_host"][1]))
        self.assertEqual(wanted - set(re.findall(r"host->(\w+)", callers)), set())
