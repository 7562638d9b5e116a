"""Compiles in a process of its own, at low priority.

A compile would hold the server's GIL for much of its time, and Numba never gives back the memory
that it used. The worker prints its progress and then the code, a line each, so it needs no disk.
"""

import base64
import os
import signal
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from importlib import import_module

from mexican_train.kernel import OnProgress
from mexican_train.kernel.errors import KernelError

NICENESS = 10  # halfway between normal priority (0) and the lowest (19), so that games come first
# Far longer than a compile takes. It only keeps a stuck worker from being waited on forever.
MAX_MINUTES = 30
LINES_OF_A_FAILURE = 20  # how much of the end of a failed worker's output goes into the error

_PROGRESS, _CODE = b"@progress ", b"@code "


def compile_in_worker(module: str, build: str, on_progress: OnProgress) -> bytes:
    other_lines: deque[bytes] = deque(maxlen=LINES_OF_A_FAILURE)
    with _start(module, build) as worker:
        assert worker.stdout
        timer = threading.Timer(60 * MAX_MINUTES, worker.kill)
        timer.daemon = True
        timer.start()
        try:
            for line in worker.stdout:
                if line.startswith(_CODE) and line.endswith(b"\n"):
                    return base64.b64decode(line.removeprefix(_CODE))
                if line.startswith(_PROGRESS):
                    on_progress(float(line.removeprefix(_PROGRESS)))
                elif not line.startswith(_CODE):
                    other_lines.append(line)
        finally:
            timer.cancel()
            worker.kill()
    output = b"".join(other_lines).decode(errors="replace").strip()
    raise KernelError(
        "The Oracle couldn't be compiled. "
        + (output or f"It was stopped, or ran out of memory, or took {MAX_MINUTES} minutes.")
    )


def _start(module: str, build: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        # With -P and this path, it imports the same package as we did, whatever folder we are in.
        [sys.executable, "-P", "-m", __name__, module, build],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),  # on Windows
    )


def _work(module: str, build: str) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(NICENESS)
    # Ctrl+C is for the parent. However the parent ends, its pipe closes, and that ends the worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    from mexican_train.kernel.compiling.library import build_id

    if build_id() != build:
        sys.exit("The program has changed since it was started. Start it again.")
    code = import_module(module).library.compile(lambda done: _send(_PROGRESS, b"%f" % done))
    _send(_CODE, base64.b64encode(code))


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _send(kind: bytes, content: bytes) -> None:
    sys.stdout.buffer.write(kind + content + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    _work(*sys.argv[1:])
