"""A watcher's queue, and the shortcut past it."""

import asyncio
import random

import pytest

from mexican_train.tables.watching.watchers import BACKLOG, Watcher

pytestmark = pytest.mark.anyio


async def test_a_watcher_that_falls_behind_loses_only_the_oldest_views():
    watcher = Watcher()
    for seq in range(BACKLOG + 5):
        watcher.send({"view": seq})
    assert await watcher.next_frame() == {"view": 5}


async def pause(rng):
    for _ in range(rng.choice([0, 0, 1, 2, 9])):
        await asyncio.sleep(0)


@pytest.mark.parametrize("seed", range(10))
async def test_each_frame_arrives_once_and_in_order_whichever_way_it_goes(seed):
    rng, watcher, arrived, cut_short = random.Random(seed), Watcher(), [], []

    def shortcut(frame):
        if is_clear := rng.random() < 0.7:
            arrived.append(frame)
            cut_short.append(frame)
        return is_clear

    async def send_slowly():
        while (frame := await watcher.next_frame()) != "end":
            await pause(rng)
            arrived.append(frame)

    watcher.shortcut, sending = shortcut, asyncio.create_task(send_slowly())
    for frame in range(BACKLOG - 1):
        watcher.send(frame)
        await pause(rng)
    watcher.shortcut = None
    watcher.send("end")
    await sending
    assert arrived == list(range(BACKLOG - 1))
    assert 0 < len(cut_short) < len(arrived)


async def test_nothing_takes_the_shortcut_once_the_watcher_is_closed():
    watcher, sent = Watcher(), []
    watcher.shortcut, waiting = sent.append, asyncio.create_task(watcher.next_frame())
    await asyncio.sleep(0)
    watcher.close(LookupError())
    watcher.send({"view": "a hand"})
    with pytest.raises(LookupError):
        await waiting
    assert sent == []
