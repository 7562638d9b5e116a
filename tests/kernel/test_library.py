"""Compiling and loading, each in a new process, as they are at a start."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mexican_train import kernel
from mexican_train.kernel.compiling import library, worker
from mexican_train.kernel.compiling.cache import CACHE_SETTING
from mexican_train.kernel.errors import KernelError
from tests.support import RECORDS, ROOT, run

START = """
import json, sys
from tests.kernel import tiny
progress = []
tiny.library.load(progress.append, in_worker=sys.argv[1] == "worker")
assert tiny.twice_the_sum(20, 1) == 42
print(json.dumps({"progress": progress, "compiled_here": bool(tiny.twice.overloads)}))
"""


def start(cache, where="here", **settings):
    env = os.environ | {CACHE_SETTING: str(cache)} | settings
    done = run("-c", START, where, command=[sys.executable], cwd=ROOT, env=env)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) | {"said": done.stderr}


def test_it_compiles_once_and_again_only_for_damage_or_another_processor(tmp_path):
    first = start(tmp_path, "worker")
    assert (first["compiled_here"], first["said"]) == (False, "")
    assert (first["progress"][0], first["progress"][-1]) == (0, 1)
    assert sorted(set(first["progress"])) == first["progress"]
    assert len(first["progress"]) == 4

    (file,) = tmp_path.glob("*/*")
    file.write_bytes(file.read_bytes()[:1000] + bytes(4096) + file.read_bytes()[5096:])
    mended = start(tmp_path)
    assert mended["compiled_here"]
    assert mended["said"].count("is damaged") == 1

    assert start(tmp_path) == {"progress": [], "compiled_here": False, "said": ""}
    assert start(tmp_path, NUMBA_CPU_NAME="generic")["compiled_here"]
    assert len(list(tmp_path.iterdir())) == 2


def test_with_nowhere_to_write_the_workers_code_still_runs(tmp_path):
    (tmp_path / "file").touch()
    started = start(tmp_path / "file", "worker")
    assert not started["compiled_here"]
    assert "Can't write" in started["said"]


def test_a_change_to_any_source_changes_the_build(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "caller.py").write_text("calls()")
    (tmp_path / "folder" / "callee.py").write_text("one")
    before = library.source_hash(tmp_path)
    (tmp_path / "folder" / "callee.py").write_text("two")
    assert library.source_hash(tmp_path) != before


def test_the_sources_that_are_hashed_are_the_whole_kernel():
    assert Path(kernel.__file__).parent == library.SOURCE_FOLDER


def test_a_worker_never_hands_over_the_code_of_another_version():
    with pytest.raises(KernelError, match="has changed since it was started"):
        worker.compile_in_worker("tests.kernel.tiny", "0" * 16, print)


def test_a_worker_that_is_stuck_is_given_up(monkeypatch):
    monkeypatch.setattr(worker, "MAX_MINUTES", 0)
    with pytest.raises(KernelError, match="It was stopped"):
        worker.compile_in_worker("mexican_train.kernel.playouts", library.build_id(), print)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other priorities")
def test_a_worker_gives_way_and_ends_with_its_parent():
    command = [sys.executable, "-m", worker.__name__, "mexican_train.kernel.playouts"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, library.build_id()], **pipes) as process:
        assert process.stdout.readline().startswith(b"@progress")
        assert os.getpriority(os.PRIO_PROCESS, process.pid) >= worker.NICENESS
        process.stdin.close()
        assert b"@code" not in process.stdout.read()


def test_a_setting_that_turns_numba_off_is_named():
    record = RECORDS / "proofs-2-players.json"
    done = run("oracle", record, env=os.environ | {"NUMBA_DISABLE_JIT": "1"})
    assert done.returncode == 1
    assert done.stderr.startswith("Error: The Oracle can't run while NUMBA_DISABLE_JIT is set.")
