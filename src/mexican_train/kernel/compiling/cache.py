"""The files that keep the kernel's machine code between runs.

Damaged machine code crashes the process that runs it, so each file begins with a checksum, which
is checked before anything is loaded. Nothing that goes wrong here is an error: it costs a compile.
"""

import hashlib
import logging
import os
import re
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

CACHE_SETTING = "MEXICAN_TRAIN_CACHE"
# Another build's code is removed after this long. It is a judgment, and a mistake costs a compile.
UNUSED_DAYS = 30

_FOLDER_NAME = re.compile(r"kernel-[0-9a-f]{16}")
_CHECKSUM_BYTES = hashlib.sha256().digest_size

log = logging.getLogger(__name__)


class CacheFile:
    """The machine code of one module. `build` is 16 hex digits for all that the code depends on."""

    def __init__(self, build: str, module: str) -> None:
        self.path = _root() / f"kernel-{build}" / f"{module}.nbc"
        # The checksum covers these too, so a file copied from another machine fails it.
        self._label = f"{build} {module}".encode()

    def read(self) -> bytes | None:
        """Returns None if there is no code that can be trusted."""
        try:
            if not self.path.is_file():
                return None
            content = self.path.read_bytes()
        except OSError as error:
            log.warning("Can't read %s: %s. Compiling it again.", self.path, error.strerror)
            return None
        checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if checksum != self._checksum(code):
            log.warning("%s is damaged. Compiling it again. No game is affected.", self.path)
            return None
        with suppress(OSError):
            os.utime(self.path)  # This marks it as used, so `clear_unused` keeps it.
        return code

    def write(self, code: bytes) -> None:
        """Writes a draft and then renames it, so that no other process reads half a file."""
        draft = self.path.with_suffix(f".{secrets.token_hex(8)}.tmp")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(self._checksum(code) + code)
            draft.replace(self.path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            log.warning(
                "Can't write %s: %s. The Oracle works, but every start will compile it again. "
                "%s can name another folder.",
                self.path,
                error.strerror,
                CACHE_SETTING,
            )

    def clear_unused(self) -> None:
        """Removes other builds that have long gone unused, and nothing that isn't ours."""
        stale = time.time() - UNUSED_DAYS * 24 * 60 * 60
        with suppress(OSError):
            for folder in self.path.parent.parent.iterdir():
                if _FOLDER_NAME.fullmatch(folder.name) and folder != self.path.parent:
                    with suppress(OSError):
                        if _last_used(folder) < stale:
                            shutil.rmtree(folder)

    def _checksum(self, code: bytes) -> bytes:
        return hashlib.sha256(self._label + code).digest()


def _root() -> Path:
    if chosen := os.environ.get(CACHE_SETTING):
        return Path(chosen)
    try:
        return user_cache_path("mexican-train", appauthor=False)
    except RuntimeError:  # This user has no home folder, so nothing can be kept.
        return Path(os.devnull)


def _last_used(folder: Path) -> float:
    return max(path.stat().st_mtime for path in [folder, *folder.iterdir()])
