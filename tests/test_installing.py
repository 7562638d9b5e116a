"""The game as a user gets it: installed away from the checkout, or started by ./play."""

import os
import shutil
import sys
import zlib

import pytest

from mexican_train.kernel.compiling import CACHE_SETTING
from tests.serving import Server
from tests.support import ROOT, program, record_of, run

UV = [ROOT / "scripts" / "uv"]
COMPILING_SECONDS = 240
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


def assert_it_serves_the_page(server):
    page = server.http.get("/").text
    assert "/web/main.js" in page
    for name in ("main.js", "vendor/preact.js", "vendor/figtree.woff2", "styles/base.css"):
        assert server.http.get(f"/web/{name}").status_code == 200


def install(source, venv, *options):
    """Returns the package's folder."""
    succeed("venv", "--python", sys.executable, venv, command=UV)
    succeed("pip", "install", "--link-mode", "copy", *options, "--python", venv, source, command=UV)
    return next(venv.glob("lib/*/site-packages/mexican_train"))


def contents(package):
    files = (path for path in package.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(package): zlib.crc32(path.read_bytes()) for path in files}


def test_a_git_url_installs_the_same_files_as_a_wheel(tmp_path, checkout):
    from_git = install(as_git_url(checkout), tmp_path / "git", "--no-deps")
    from_wheel = install(as_wheel(checkout), tmp_path / "wheel", "--no-deps")
    assert contents(from_git) == contents(from_wheel)


def test_installed_read_only_it_plays_at_once_and_its_oracle_warms_up(tmp_path, checkout):
    venv = tmp_path / "venv"
    package = install(as_wheel(checkout), venv)
    shutil.rmtree(checkout)
    files = sorted(package.rglob("*"))
    succeed("-R", "a-w", package, command=["chmod"])
    # Root ignores permissions, so the files are compared as well.
    env = os.environ | {
        CACHE_SETTING: str(tmp_path / "cache"),
        "PYTHONPYCACHEPREFIX": str(tmp_path / "pyc"),
    }
    with Server(tmp_path, [venv / "bin" / "mexican-train"], cwd=tmp_path, env=env) as server:
        seat = server.stage(record_of("6-1 1-2 3-3", "6-6 6-5 6-4"), bot="oracle")
        assert seat.settled()["legal"]
        server.http.timeout = COMPILING_SECONDS
        first, *_, last = seat.post("/oracle").text.splitlines()
        assert_it_serves_the_page(server)
    assert '"warming"' in first
    assert '"final"' in last
    assert sorted(package.rglob("*")) == files
    assert list((tmp_path / "cache").rglob("*.nbi"))


def test_play_starts_the_game_from_any_folder_and_passes_its_arguments_on(tmp_path, checkout):
    with Server(tmp_path, [checkout / "play"], cwd=tmp_path) as server:
        assert_it_serves_the_page(server)
