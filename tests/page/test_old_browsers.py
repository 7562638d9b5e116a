"""The check that `scripts/lint` makes of the page must notice each kind of newer feature."""

import re

from tests.support import NODE, ROOT, run

SCRIPT = ROOT / "web" / "tools" / "old-browsers.js"
TOO_NEW = {
    ":has": "a:has(b) { color: red }",
    "justify-content: safe": "a { justify-content: safe center }",
    "view-transition-name": "a { view-transition-name: b }",
    "color-mix()": "a { color: color-mix(in srgb, red, blue) }",
    "dvh": "a { --tall: 100dvh }",
    "@scope": "@scope (a) { b { color: red } }",
    "(width>3px)": "@media (width > 3px) { a { color: red } }",
    "nesting": "a { & b { color: red } }",
}


def test_what_the_oldest_browsers_lack_is_named_and_nothing_else(tmp_path):
    for number, styles in enumerate([*TOO_NEW.values(), "a:is(b) { inset: max(1px, 2vw) }"]):
        (tmp_path / f"{number}.css").write_text(styles)
    (tmp_path / "script.ts").write_text("const number = /(?<=-)[0-9]+/;")
    done = run("node", SCRIPT, tmp_path, command=NODE)
    assert done.returncode == 1
    assert "script.ts: lookbehind" in done.stderr
    assert set(re.findall(r"\.css:1: (.*) is lacking", done.stderr)) == set(TOO_NEW)


def test_the_docs_name_the_browsers_that_are_checked():
    oldest = re.findall(r"\b(safari|chrome|firefox): (\d+)", SCRIPT.read_text("utf-8"))
    docs = (ROOT / "docs" / "table.md").read_text("utf-8")
    assert [f"{name.title()} {version}" in docs for name, version in oldest] == [True] * 3
