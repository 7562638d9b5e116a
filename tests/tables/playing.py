"""Plays at a live table with no server."""

import asyncio

from tests.support import record_of

ADAS_TURN = record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4", rounds=3)
FIRST_ROUND_OVER = record_of("6-6 6-1", "6-5 5-4", moves="0 plays 6-1 on 0", rounds=3)


async def play(sitter, move):
    return await sitter.move((await sitter.view())["seq"], move)


async def once(sitter, wanted):
    """The first view that is wanted, as the bots move."""
    async with asyncio.timeout(60):
        while not wanted(view := await sitter.view()):
            await asyncio.sleep(0.002)
    return view


async def next_frame(watcher, kind):
    async with asyncio.timeout(60):
        while kind not in (frame := await watcher.next_frame()):
            pass
    return frame[kind]
