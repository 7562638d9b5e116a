"""The random ids in the addresses of tables, families and pads, and the codes for joining."""

import hashlib
import re
import secrets

# Look-alikes (0 and o, 1, i and l) are left out, since an address may be read aloud. Anyone who has
# an id can watch, so it must be too long to guess: 12 of these letters carry 59 bits.
ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
ID_LENGTH = 12
# A code has no vowels, so that it never spells anything. Six letters are few enough to type on a
# TV and give 64 million codes, which is enough because the server limits wrong guesses.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6


def new_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def derived_id(owner: str | None, occasion: str) -> str:
    """An id that is the same for everyone who asks, so that only one table is opened.

    It is made from a family and its previous table, or from a player and a daily deal's date.
    """
    digest = hashlib.sha256(f"{owner} {occasion}".encode()).digest()
    return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in digest[:ID_LENGTH])


def could_be_id(text: str) -> bool:
    return len(text) == ID_LENGTH and set(text) <= set(ID_LETTERS)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """Accepts any letter case, spaces and dashes. Returns None if it can't be a code."""
    code = re.sub(r"[\W_]", "", typed).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None
