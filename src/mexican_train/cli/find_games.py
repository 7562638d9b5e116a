"""`mexican-train find-games` lets whoever runs a server lead a player back to their games."""

import secrets
from typing import Annotated

import typer

from mexican_train.cli.output import DatabaseOption, JsonFlag, print_json
from mexican_train.rules.errors import BadInputError


def find_games(
    address: Annotated[
        str, typer.Argument(metavar="URL", help="The game's address, as its players type it.")
    ],
    database: DatabaseOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a link by which you can give a player back their games."""
    from mexican_train.server.plumbing.hosts import read_public_url
    from mexican_train.storage.database import open_database
    from mexican_train.storage.device_store import LINK_MINUTES
    from mexican_train.storage.engines import name_of_database
    from mexican_train.storage.finder_store import FINDER, FinderStore
    from mexican_train.storage.visitor import hashed

    secret = FINDER + secrets.token_urlsafe(32)
    url, engine = f"{read_public_url(address)}/me/find#{secret}", open_database(database)
    try:
        store = FinderStore(engine)
        if not store.has_anyone_to_find():
            raise BadInputError(
                f"Nobody has played in {name_of_database(engine)}. "
                "Give the same --database as the server has."
            )
        store.set_link(hashed(secret))
    finally:
        engine.dispose()
    if as_json:
        print_json({"url": url})
        return
    print(f"Open this yourself, and choose whose games are lost:\n\n{url}\n")
    print(f"It works in one browser, for {LINK_MINUTES} minutes.")
    print("Don't pass it on, since it leads to everybody's games.")
