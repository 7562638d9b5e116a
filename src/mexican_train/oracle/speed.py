"""Measures of the kernel's speed, at a Classic table of four."""

import time
from concurrent.futures import ThreadPoolExecutor

from mexican_train.kernel.api import play_random_rounds
from mexican_train.kernel.layout.coding import empty_position
from mexican_train.oracle.asking import BATCHES_PER_THREAD
from mexican_train.oracle.loading import load_kernel
from mexican_train.oracle.search import Search
from mexican_train.rules.options import Rules
from mexican_train.rules.view import View

PLAYERS = 4


def random_round_speed(rounds: int) -> tuple[float, float]:
    """Whole rounds for each CPU second, the shuffle included, and dominoes played in a round."""
    rules = Rules()
    position, hand_size = empty_position(rules, PLAYERS), rules.hand_for(PLAYERS)
    play_random_rounds(position, hand_size, 1)
    started = time.process_time()
    played = play_random_rounds(position, hand_size, rounds)
    return rounds / (time.process_time() - started), played / rounds


def playout_speed(views: list[View], playouts: int) -> float:
    """The Oracle's own play-outs for each CPU second on one thread, sampling included."""
    load_kernel()
    started, played = time.process_time(), 0
    for seed, view in enumerate(views):
        Search(view, seed).run(playouts)
        played += playouts * len(view["legal"])
    return played / (time.process_time() - started)


def search_seconds(view: View, playouts: int, threads: int) -> float:
    search = Search(view, seed=0)
    with ThreadPoolExecutor(threads) as pool:
        search.run(playouts, pool, threads * BATCHES_PER_THREAD)
    return search.seconds
