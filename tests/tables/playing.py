"""Plays at a live table with no server."""

import asyncio

from mexican_train.tables.warm_up import WarmUp
from tests.support import record_of

MOVE = "0 plays 6-1 on 0"
ADAS_TURN = record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4", rounds=3)
FIRST_ROUND_OVER = record_of("6-6 6-1", "6-5 5-4", moves=MOVE, rounds=3)


def compiling():
    """A warm-up that stays halfway, so that no bot needs the kernel."""
    warm_up = WarmUp()
    warm_up.progress = 0.5
    return warm_up


async def play(session, move):
    return await session.move((await session.view())["seq"], move)


async def once(session, wanted):
    """The first view that is wanted, as the bots move."""
    async with asyncio.timeout(60):
        while not wanted(view := await session.view()):
            await asyncio.sleep(0.002)
    return view


async def next_frame(watcher, kind):
    async with asyncio.timeout(60):
        while kind not in (frame := await watcher.next_frame()):
            pass
    return frame[kind]
