"""The game as a user gets it: installed away from the checkout, or started by ./play."""

import os
import shutil
import sys

import pytest

from mexican_train.kernel.compiling import CACHE_SETTING
from tests.serving import Server
from tests.support import ROOT, program, record_of, run

UV = [ROOT / "scripts" / "uv"]
SHIPPED = ["pyproject.toml", "README.md", ".gitignore", "play", "scripts", "src"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These scripts need a POSIX shell")


def succeed(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "a checkout"
    folder.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


def as_wheel(checkout):
    succeed("build", "--wheel", checkout, command=UV)
    return next((checkout / "dist").glob("*.whl"))


def as_git_url(checkout):
    git = [
        program("git", "install it from git-scm.com"),
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
    ]
    for step in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        succeed(*step, command=git, cwd=checkout)
    return f"git+{checkout.as_uri()}"


def assert_it_works(server):
    page = server.http.get("/").text
    assert "/web/main.js" in page
    for name in ("main.js", "vendor/preact.js", "vendor/figtree.woff2", "styles/base.css"):
        assert server.http.get(f"/web/{name}").status_code == 200
    seat = server.stage(record_of("6-6 6-1 1-2", "6-5 5-4 4-2"))
    assert '"final"' in seat.post("/oracle").text


@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_installed_read_only_it_serves_the_page_and_the_oracle(tmp_path, checkout, packaged):
    venv = tmp_path / "venv"
    succeed("venv", "--python", sys.executable, venv, command=UV)
    succeed(
        "pip", "install", "--link-mode", "copy", "--python", venv, packaged(checkout), command=UV
    )
    shutil.rmtree(checkout)
    package = next(venv.glob("lib/*/site-packages/mexican_train"))
    files = sorted(package.rglob("*"))
    succeed("-R", "a-w", package, command=["chmod"])
    # Root ignores permissions, so the files are compared as well.
    env = os.environ | {
        CACHE_SETTING: str(tmp_path / "cache"),
        "PYTHONPYCACHEPREFIX": str(tmp_path / "pyc"),
    }
    with Server(tmp_path, [venv / "bin" / "mexican-train"], cwd=tmp_path, env=env) as server:
        assert_it_works(server)
    assert sorted(package.rglob("*")) == files
    assert list((tmp_path / "cache").rglob("*.nbi"))


def test_play_starts_the_game_from_any_folder_and_passes_its_arguments_on(tmp_path, checkout):
    with Server(tmp_path, [checkout / "play"], cwd=tmp_path) as server:
        assert_it_works(server)
