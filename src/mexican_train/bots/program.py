"""An `exec:` bot: another program, which reads a view on a line and answers with a move."""

import json
import os
import queue
import random
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import replace
from typing import IO, cast

from mexican_train.rules.errors import BadInputError, MexicanTrainError, quoted
from mexican_train.rules.moves import Play, read_move
from mexican_train.rules.view import View

PREFIX = "exec:"
# By judgment, this is several times the longest move, and stops a program that never ends a line.
MAX_ANSWER_BYTES = 1000
SECONDS_TO_EXIT = 1.0  # By judgment, how long a program gets to exit before it is killed.


class BotError(MexicanTrainError):
    """A bot that can't be started, dies, hangs or answers nonsense."""


class ProgramBot:
    def __init__(self, name: str, title: str, timeout: float, show_stderr: bool) -> None:
        self._title = title
        self._timeout = timeout
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the program)
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        try:
            self._process = subprocess.Popen(
                _command(name.removeprefix(PREFIX)),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if show_stderr else self._stderr,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            self._stderr.close()
            reason = getattr(error, "strerror", None) or error
            raise BotError(f"{title} could not be started: {reason}.") from error
        # Writing can block as well as reading, so both happen on a thread of their own.
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    def __call__(self, view: View, _rng: random.Random) -> str:
        self._requests.put(json.dumps(view).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except queue.Empty:
            self._kill()
            raise BotError(
                f"{self._title} hung: it gave no answer within {self._timeout:g} seconds. "
                "Does it end each answer with a newline, and flush?"
            ) from None
        if not line:
            raise BotError(f"{self._title} {self._how_it_ended()}")
        answer = line.decode("utf-8-sig", errors="replace").strip()
        return chosen_move(self._title, answer, view["legal"])

    def close(self) -> None:
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(SECONDS_TO_EXIT)
        self._kill()
        self._stderr.close()

    def _exchange_lines(self) -> None:
        stdin, stdout = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        with suppress(OSError), stdin, stdout:
            while request := self._requests.get():
                with suppress(OSError):  # If it has exited, its last output can still be read.
                    stdin.write(request)
                    stdin.flush()
                self._answers.put(stdout.readline(MAX_ANSWER_BYTES))

    def _kill(self) -> None:
        """Kills the program, along with any programs that it started."""
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "closed its output without answering."
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        self._stderr.seek(max(0, self._stderr.seek(0, os.SEEK_END) - MAX_ANSWER_BYTES))
        said = self._stderr.read().decode(errors="replace").strip().splitlines()
        last_words = f" Its last words: {quoted(said[-1], limit=200)}" if said else ""
        return f"died: it {how} before answering.{last_words}"


def _command(text: str) -> str | list[str]:
    if not text.strip():
        raise ValueError(f"there is no command after {PREFIX}")
    return text if sys.platform == "win32" else shlex.split(text)


def chosen_move(title: str, answer: object, legal: list[str]) -> str:
    if move := _among(answer, legal):
        return move
    raise BotError(
        f"{title} answered {quoted(answer)}, which is not one of its legal moves: "
        f"{'; '.join(legal)}."
    )


def _among(answer: object, legal: list[str]) -> str | None:
    """The legal move that the answer spells, whichever way its domino is turned."""
    try:
        move = read_move(answer)
    except BadInputError:
        return None
    spellings = [move]
    if isinstance(move, Play):
        spellings.append(replace(move, domino=move.domino.facing(move.domino.far)))
    return next((str(spelling) for spelling in spellings if str(spelling) in legal), None)
