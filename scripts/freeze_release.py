"""Adds a release to `tests/releases/`: `uv run python -m scripts.freeze_release COMMIT`.

Run it as the release is made, while the dependencies and the tests' own helpers still suit it.
It needs git, Chromium and PostgreSQL.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.postgres import Postgres, find_programs
from tests.browser.driving import launch
from tests.releases import browsing, commands, household, http_api
from tests.releases.databases import dump_postgresql, dump_sqlite
from tests.releases.frozen import HERE, read
from tests.serving import Server
from tests.support import ROOT

# Enough to meet the rarer types, such as the null of a blocked round.
GAMES = 30


def main(commit: str) -> None:
    name = git("rev-parse", "--short=7", f"{commit}^{{commit}}").decode().strip()
    if (HERE / name).exists():
        sys.exit(f"{name} is frozen already.")
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        with tarfile.open(fileobj=io.BytesIO(git("archive", name, "src"))) as archive:
            archive.extractall(scratch, filter="data")
        # This process keeps today's code, and each one that it starts runs the release's.
        os.environ["PYTHONPATH"] = str(scratch / "src")
        os.environ["MEXICAN_TRAIN_CACHE"] = str(scratch / "cache")
        where = evaluate("mexican_train", "__file__")
        assert Path(where).is_relative_to(scratch), f"{where} is not the release."
        release = new_folder(scratch, name)
        freeze_python(release)
        write(release, "commands", commands.describe(release, new_folder(scratch, "commands")))
        with Server(new_folder(scratch, "http")) as server:
            write(release, "http", http_api.describe(server, GAMES))
        freeze_sqlite_and_browser(release, new_folder(scratch, "sqlite"))
        freeze_postgresql(release, new_folder(scratch, "postgresql"))
        shutil.copytree(release, HERE / name)
    print(f"Commit {(HERE / name).relative_to(ROOT)}.")


def freeze_python(release: Path) -> None:
    api, replays = "tests.releases.python_api", {}
    records = new_folder(release, "records")
    for name, record in evaluate("tests.releases.records", "new_records()").items():
        path = records / f"{name}.json"
        path.write_text(json.dumps(record, ensure_ascii=False) + "\n", "utf-8")
        replays[name] = evaluate(api, f"replayed({str(path)!r})")
    write(release, "replays", replays)
    write(release, "python", evaluate(api, f"describe(Path({str(release)!r}))"))
    write(release, "actions", evaluate(api, "action_numbers(games=20)"))


def freeze_sqlite_and_browser(release: Path, folder: Path) -> None:
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        ada = browsing.new_page(browser, server)
        # Or else the server's copy would hide a browser's storage that is no longer read.
        ada.route("**/page/values/*", lambda route: route.abort())

        def see_the_seal(person: household.Person, table: str) -> None:
            browsing.give_cookies(ada.context, server, person.cookies)
            ada.goto(f"{server.url}/t/{table}")
            browsing.hand(ada).first.wait_for()
            ada.goto("about:blank")

        keys = household.settle_in(server, read(release, "records/classic"), see_the_seal)
        left = browsing.settle_in(ada, server, keys)
        storage = ada.context.storage_state()["origins"][0]["localStorage"]
        browsing.choose_looks(browsing.new_page(browser, server, keys["cookies"]["ben"]), server)
        browser.close()
        write(release, "browser", {"storage": storage, **left})
        write(release, "sqlite", {"keys": keys, "belongings": household.belongings(server, keys)})
    (release / "sqlite.sql").write_text(dump_sqlite(folder / "games.db"), "utf-8")


def freeze_postgresql(release: Path, folder: Path) -> None:
    with Postgres(find_programs() or sys.exit("This needs PostgreSQL.")) as postgres:
        url = postgres.new_database()
        with Server(folder, database=url) as server:
            keys = household.settle_in(server, read(release, "records/classic"))
            stored = {"keys": keys, "belongings": household.belongings(server, keys)}
        write(release, "postgresql", stored)
        (release / "postgresql.sql").write_text(dump_postgresql(url), "utf-8")


def evaluate(module: str, expression: str) -> Any:
    """An expression that begins with one of the module's names, under the release's code."""
    code = (
        f"import json, {module}; from pathlib import Path; print(json.dumps({module}.{expression}))"
    )
    return json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))


def git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=ROOT)


def new_folder(parent: Path, name: str) -> Path:
    (parent / name).mkdir()
    return parent / name


def write(release: Path, name: str, content: object) -> None:
    (release / f"{name}.json").write_text(outlined(content, depth=2) + "\n", "utf-8")


def outlined(content: object, depth: int, indent: str = "") -> str:
    """JSON with a line for each entry down to that depth, to keep it both short and searchable."""
    if not (depth and content and isinstance(content, dict)):
        return json.dumps(content, ensure_ascii=False)
    inner = f"{indent} "
    lines = [f"{inner}{json.dumps(k)}: {outlined(v, depth - 1, inner)}" for k, v in content.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
