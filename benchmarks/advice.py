"""How long a real server takes to start, and to send the page its first and its final ranking.

uv run python -m benchmarks.advice

It needs Linux, for /proc.
"""

import json
import os
import random
import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median

from benchmarks.command_line import parser_for
from benchmarks.estimates import mean_of
from benchmarks.servers import peak_megabytes, wait_for_the_oracle
from mexican_train import Game, ask_oracle
from mexican_train.bots.players import built_in_bot
from mexican_train.kernel.compiling.cache import CACHE_SETTING
from mexican_train.rules.records import Record
from tests.serving import Server

TABLES: dict[str, tuple[int, dict[str, object]]] = {
    "Classic, four players": (4, {}),
    "Deluxe, eight players": (8, {"preset": "deluxe"}),
    "Double-18, four players": (4, {"set": 18}),
    "A hand of 30, two players": (2, {"hand_size": 30, "station": "placed"}),
}
POSITIONS, STARTS = 10, 3
TIME_LIMIT = 0.1


def choices(players: int, rules: dict[str, object]) -> Iterator[Record]:
    """Games among careful bots, each cut off at an early choice of seat 0's in round three."""
    bot = built_in_bot("careful")
    for seed in count():
        game, rng = Game(list("ABCDEFGH"[:players]), rules, seed=seed), random.Random(seed)
        # A large hand is slowest to search while it is whole, so its very first choice is taken.
        to_skip = 0 if "hand_size" in rules else seed % 4
        while len(game.scores) < 3:
            if game.to_move is None:
                game.deal()
            move, *others = game.legal_moves
            if others and game.to_move == 0 and len(game.scores) == 2:
                if not to_skip:
                    yield game.record()
                    break
                to_skip -= 1
            game.play(bot(game.view(), rng) if others else move)


def ask(server: Server, record: Record) -> tuple[float, float, int]:
    """Seconds to the first and the final ranking, and the play-outs of the first move."""
    seat = server.stage(record)
    seat.view()
    headers, times = {"Authorization": f"Bearer {seat.token}"}, []
    started = time.perf_counter()
    with server.http.stream("POST", f"/api/tables/{seat.id}/oracle", headers=headers) as reply:
        for line in reply.iter_lines():
            times.append(time.perf_counter() - started)
            report = json.loads(line)
    return times[0], times[-1], report["moves"][0]["playouts"]


def ask_with_a_limit(record: Record) -> float:
    view, started = Game.from_record(record).view(), time.perf_counter()
    ask_oracle(view, seconds=TIME_LIMIT)
    return time.perf_counter() - started


def start_once(folder: Path, cache: Path) -> tuple[float, float, float]:
    """Seconds until the server answers and until its Oracle is ready, and its megabytes then."""
    started = time.perf_counter()
    with Server(folder, env=os.environ | {CACHE_SETTING: str(cache)}) as server:
        server.http.get("/healthz")
        answered = time.perf_counter() - started
        wait_for_the_oracle(server)
        return answered, time.perf_counter() - started, peak_megabytes(server)


def seconds_in_words(times: tuple[float, ...]) -> str:
    return f"{mean_of(times):.3f} s (at most {max(times):.3f})"


def main() -> None:
    parser_for(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # The first starts fill empty caches with the compiled kernel, and the later ones use them.
        for name in ("A first start", "A later start"):
            starts = [start_once(Path(folder), Path(folder, str(n))) for n in range(STARTS)]
            answered, ready, megabytes = zip(*starts, strict=True)
            print(f"{name} answers after {seconds_in_words(answered)},", end=" ")
            print(f"with the Oracle after {seconds_in_words(ready)}, in {max(megabytes):.0f} MB")
        with Server(Path(folder)) as server:
            wait_for_the_oracle(server)
            for name, table in TABLES.items():
                records = list(islice(choices(*table), POSITIONS))
                asked = [ask(server, record) for record in records]
                first, final, playouts = zip(*asked, strict=True)
                print(
                    f"{name}: first {seconds_in_words(first)}, final {seconds_in_words(final)},",
                    end=" ",
                )
                print(f"{median(playouts):,.0f} play-outs (at least {min(playouts):,})")
                limited = tuple(map(ask_with_a_limit, records))
                print(f"  ask_oracle(seconds={TIME_LIMIT}) takes {seconds_in_words(limited)}")
            print(f"The server's memory peaked at {peak_megabytes(server):.0f} MB")


if __name__ == "__main__":
    main()
