"""The ids and the codes that tables are found by."""

import hashlib
import re
import secrets

# No letters that are mistaken for others, since an address may be read aloud.
ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
ID_LENGTH = 12
# No vowels, so that a code never spells anything.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6


def new_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def next_table_id(family: str | None, previous: str) -> str:
    """Everyone who asks for the next game arrives at the same id, so only one is opened."""
    digest = hashlib.sha256(f"{family} {previous}".encode()).digest()
    return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in digest[:ID_LENGTH])


def could_be_id(text: str) -> bool:
    return len(text) == ID_LENGTH and set(text) <= set(ID_LETTERS)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """In any letter case, and with any spaces or dashes."""
    code = re.sub(r"[\W_]", "", typed).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None
