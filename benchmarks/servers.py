"""Real servers to measure, each in a process of its own. Reading /proc needs Linux."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.serving import Server


@contextmanager
def ready_server(database: str | None = None) -> Iterator[Server]:
    """Its Oracle has finished compiling, so that won't take a core from what is measured."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), database=database) as server,
    ):
        try:
            wait_for_the_oracle(server)
            yield server
        finally:
            print(server.log, end="", file=sys.stderr)


def wait_for_the_oracle(server: Server) -> None:
    while (status := server.http.get("/healthz").json()["oracle"]) == "warming":
        time.sleep(0.05)
    if status != "ready":
        sys.exit("The server's Oracle didn't start.")


def cpu_seconds(server: Server) -> float:
    # The process's name is in brackets and may hold spaces, so fields are counted from its end.
    user_ticks, system_ticks = _proc(server, "stat").rpartition(")")[2].split()[11:13]
    return (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(server: Server) -> float:
    return int(_proc(server, "status").partition("VmHWM:")[2].split()[0]) / 1024


def _proc(server: Server, name: str) -> str:
    return Path(f"/proc/{server.process.pid}/{name}").read_text()
