"""A browser's keys, which prove whose device it is.

They are in cookies because, unlike local storage, a cookie is shared by all ports and Safari keeps
it for more than a week. Each key has a cookie of its own, with a new name. So when a request comes
without its cookies, the key that is sent in reply can't overwrite the real one.
"""

import re
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from mexican_train.storage.visitor import hashed

KEY_COOKIE = re.compile(r"mexican_train_device_(-?\d{1,20})")  # The number is the key's rank.
PLAYER_COOKIE = "mexican_train_player"  # The first release kept its shared keys in this one.
SEED_COOKIE = "mexican_train_seed"
COOKIE_SECONDS = 400 * 24 * 3600  # Browsers keep no cookie for longer.
MAX_KEYS = 8  # By judgment, a whole table of people may share one device.


@dataclass(frozen=True)
class Key:
    """A browser plays as the owner of its key of lowest rank, and keeps the others' games too."""

    rank: int
    secret: str
    is_shared: bool = False
    # This is looked up with the key's owner, who may lift it. It is the same key even so.
    is_vouched: bool = field(default=False, compare=False)

    @cached_property
    def hash(self) -> str:
        return hashed(self.secret)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def first_key() -> Key:
    """It ranks after any that the browser has and didn't send."""
    return Key(time.time_ns(), new_secret())


def linked_key(secret: str) -> Key:
    """It ranks before all that the browser has."""
    return Key(-time.time_ns(), secret)


def give_seed(request: Request, page: Response) -> None:
    """It comes with the page, so a browser has it before it can ask for a key."""
    if SEED_COOKIE not in request.cookies:
        # A strict one wouldn't come with a link from another site, and so would be replaced.
        _set_cookie(request, page, SEED_COOKIE, new_secret(), "lax")


def seeded_secret(request: Request, proof: str) -> str:
    """For the key that a link or a shared key earns. It is the same each time until it arrives."""
    seed = request.cookies.get(SEED_COOKIE)
    secret = hashed(f"{seed} {proof}")
    return secret if seed and secret not in request.cookies.values() else new_secret()


def keys_of(connection: HTTPConnection) -> list[Key]:
    cookies = connection.cookies
    shared = filter(None, cookies.get(PLAYER_COOKIE, "").split("."))
    keys = [Key(rank, secret, is_shared=True) for rank, secret in enumerate(shared)]
    named = ((KEY_COOKIE.fullmatch(name), secret) for name, secret in cookies.items())
    keys += [Key(int(match[1]), secret) for match, secret in named if match and secret]
    return sorted(keys, key=lambda key: key.rank)[: 2 * MAX_KEYS]


def keep_keys(request: Request, response: Response, players: Mapping[str, Key]) -> None:
    """Sets or renews each player's key, and deletes any other that the browser sent.

    A shared key stays beside the one that replaced it, in case an older backup is restored.
    """
    sent = keys_of(request)
    # After such a restore two keys may have one rank, and the earlier player's must win.
    own = [key for key in reversed(list(players.values())) if not key.is_shared]
    kept = {_cookie_of(key): key.secret for key in own}
    if shared := [key.secret for key in sent if key.is_shared and key.hash in players]:
        kept[PLAYER_COOKIE] = ".".join(shared)
    for name in kept | dict.fromkeys(map(_cookie_of, sent)):
        _set_cookie(request, response, name, kept.get(name, ""), "strict")


def _set_cookie(
    request: Request, response: Response, name: str, value: str, samesite: Literal["strict", "lax"]
) -> None:
    """An empty value deletes it."""
    response.set_cookie(
        name,
        value,
        max_age=COOKIE_SECONDS if value else 0,
        httponly=True,
        samesite=samesite,
        secure=request.url.scheme == "https",
    )


def _cookie_of(key: Key) -> str:
    return PLAYER_COOKIE if key.is_shared else f"mexican_train_device_{key.rank}"
