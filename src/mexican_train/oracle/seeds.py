"""Seeds that follow from a text, so that they are the same in every process and on any machine."""

import hashlib


def seed_from(text: str, *, size: int = 32, signed: bool = False) -> int:
    """The first `size` bytes of the text's SHA-256. The daily deal relies on it never changing."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:size], signed=signed)
