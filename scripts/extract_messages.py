"""Copies the template of every `Message` in the Python into the page's English catalog, as ICU.

uv run python -m scripts.extract_messages
"""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from mexican_train.rules.messages import branches_of

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src" / "mexican_train"
CATALOG = ROOT / "web" / "locales" / "en" / "server.json"
# ICU has no lists, so the page joins one first, and passes it under a name with one of these ends.
ICU_FORMATS = {"": "", ",": ", number", "and": "_and", "or": "_or"}


def catalog() -> dict[str, str]:
    messages: dict[str, str] = {}
    for path in sorted(SOURCE.rglob("*.py")):
        for call in _calls(path):
            try:
                code, message = _read(call)
                if messages.setdefault(code, message) != message:
                    raise ValueError(f"{code} already has another template")
            except ValueError as error:
                raise SystemExit(f"{path.relative_to(ROOT)}:{call.lineno}: {error}") from error
    return dict(sorted(messages.items()))


def _calls(path: Path) -> Iterator[ast.Call]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(func=ast.Name(id="Message")):
                yield node


def _read(call: ast.Call) -> tuple[str, str]:
    match call.args:
        case [ast.Constant(value=str(code)), ast.Constant(value=str(template))]:
            pass
        case _:
            raise ValueError("write the code and the template out in the call")
    names = set[str]()
    message = _as_icu(template, names)
    if missing := names - {keyword.arg for keyword in call.keywords}:
        raise ValueError(f"no value is given for {', '.join(sorted(missing))}")
    return code, message


def _as_icu(template: str, names: set[str]) -> str:
    """Adds the name of each placeholder to `names`."""
    message = ""
    for text, name, spec, _ in Formatter().parse(template):
        message += re.sub(r"[{}]+", r"'\g<0>'", text.replace("'", "''"))
        if name is None:
            continue
        names.add(name)
        if spec and "|" in spec:
            branches = branches_of(spec)
            choices = (f"{key} {{{_as_icu(words, names)}}}" for key, words in branches.items())
            kind = "plural" if "one" in branches else "select"
            message += f"{{{name}, {kind}, {' '.join(choices)}}}"
        elif spec in ICU_FORMATS:
            message += f"{{{name}{ICU_FORMATS[spec]}}}"
        else:
            raise ValueError(f"the page has no format like {{{name}:{spec}}}")
    return message


if __name__ == "__main__":
    CATALOG.parent.mkdir(parents=True, exist_ok=True)
    CATALOG.write_text(json.dumps(catalog(), indent=2, ensure_ascii=False) + "\n", "utf-8")
