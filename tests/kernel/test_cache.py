import errno
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mexican_train.kernel.compiling import cache
from mexican_train.kernel.compiling.cache import CACHE_SETTING, CacheFile

BUILD, OTHER = "a" * 16, "b" * 16
CODE = random.Random(1).randbytes(20_000)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_SETTING, str(tmp_path / "cache"))
    return CacheFile(BUILD, "module")


def age(folder, days):
    then = time.time() - days * 24 * 60 * 60
    for path in [folder, *folder.rglob("*")]:
        os.utime(path, (then, then))


def test_a_first_start_finds_nothing_and_says_nothing(file, caplog):
    file.clear_unused()
    assert file.read() is None
    file.write(CODE)
    assert (file.read(), caplog.text) == (CODE, "")


@pytest.mark.parametrize("seed", range(40))
def test_any_damage_is_noticed_and_said_once(file, caplog, seed):
    file.write(CODE)
    whole, rng = file.path.read_bytes(), random.Random(seed)
    at = rng.randrange(len(whole) - 8) if seed > 3 else 0
    damaged = [
        whole[:at],
        whole[:at] + bytes(4096) + whole[at + 4096 :],
        whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :],
        whole + whole[at:],
    ][seed % 4]
    file.path.write_bytes(damaged)
    assert file.read() is None
    file.write(CODE)
    assert file.read() == CODE
    assert caplog.text.count("is damaged") == 1


def test_a_file_copied_from_another_build_is_not_trusted(file):
    other = CacheFile(OTHER, "module")
    other.write(CODE)
    other.path.parent.rename(file.path.parent)
    assert file.read() is None


def test_a_full_disk_is_named_and_leaves_no_draft(file, monkeypatch, caplog):
    def write_half(path, content):
        with path.open("wb") as opened:
            opened.write(content[:100])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    file.write(CODE)
    assert "No space left on device. The Oracle works" in caplog.text
    assert list(file.path.parent.iterdir()) == []


@pytest.mark.parametrize("level", range(3))
def test_something_else_in_the_way_is_no_error(file, caplog, level):
    obstacle = [file.path, *file.path.parents][level]
    obstacle.parent.mkdir(parents=True, exist_ok=True)
    obstacle.touch() if level else obstacle.mkdir()
    file.clear_unused()
    file.write(CODE)
    assert file.read() is None
    assert CACHE_SETTING in caplog.text


def test_a_user_with_no_home_folder_has_no_cache(monkeypatch, caplog):
    def homeless(*_, **__):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.delenv(CACHE_SETTING, raising=False)
    monkeypatch.setattr(cache, "user_cache_path", homeless)
    file = CacheFile(BUILD, "module")
    file.clear_unused()
    file.write(CODE)
    assert file.read() is None
    assert CACHE_SETTING in caplog.text


def test_readers_meet_only_whole_files_while_others_write(file):
    versions = [bytes([number]) * 200_000 for number in range(4)]

    def write_and_read(code):
        file.write(code)
        return file.read()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write_and_read, versions * 25)) <= set(versions)
    assert list(file.path.parent.iterdir()) == [file.path]


def test_only_kernels_unused_for_30_days_are_cleared_away(file):
    root = file.path.parents[1]
    files = {name: CacheFile(name * 16, "module") for name in "bcd"}
    for each, days in zip([file, *files.values()], [90, 31, 29, 90], strict=True):
        each.write(CODE)
        age(each.path.parent, days)
    files["d"].read()
    for name in ("kernel-notes", "photos"):
        (root / name).mkdir()
        age(root / name, 90)
    file.clear_unused()
    kept = {folder.name.removeprefix("kernel-") for folder in root.iterdir()}
    assert kept == {BUILD, "c" * 16, "d" * 16, "notes", "photos"}
