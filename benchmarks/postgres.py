"""A PostgreSQL server of one's own, in a temporary folder, for the load benchmark and the tests."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

import psycopg

# PostgreSQL refuses to run as root.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_programs() -> Path | None:
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH."""
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    return found[-1].parent if found else None


class Postgres:
    def __init__(self, programs: Path) -> None:
        self._programs = programs
        self._numbers = count()

    def __enter__(self) -> Self:
        self._folder = tempfile.mkdtemp(prefix="mexican-train-")
        if USER:
            shutil.chown(self._folder, USER)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self._port = spare.getsockname()[1]
        self._run(
            "initdb",
            "--no-sync",
            "--auth=trust",
            "--username=trains",
            "--encoding=UTF8",
            "--no-locale",
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def crash(self) -> None:
        """Stops it with no chance to tidy up."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, encoding: str = "UTF8") -> str:
        """Creates an empty database, and returns its URL."""
        name = f"games{next(self._numbers)}"
        server = f"postgresql://trains@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"{server}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            env={"PGDATA": f"{self._folder}/data", "LC_ALL": "C"},
            user=USER,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr}")
