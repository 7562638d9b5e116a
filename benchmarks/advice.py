"""How long a real server takes to start, and to send the page its first and its final ranking.

uv run python -m benchmarks.advice
"""

import json
import random
import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import mean, median, stdev

from mexican_train import Game
from mexican_train.bots.players import built_in_bot
from mexican_train.rules.records import Record
from tests.serving import Server

TABLES: dict[str, tuple[int, dict[str, object]]] = {
    "Classic, four players": (4, {}),
    "Deluxe, eight players": (8, {"preset": "deluxe"}),
    "Double-18, four players": (4, {"set": 18}),
    "A hand of 30, two players": (2, {"hand_size": 30, "station": "placed"}),
}
POSITIONS, STARTS = 10, 3


def choices(players: int, rules: dict[str, object]) -> Iterator[Record]:
    """Seat 0's first choice in a round, or a later one, after two rounds among careful bots."""
    bot = built_in_bot("careful")
    for seed in count():
        game, chance = Game(list("ABCDEFGH"[:players]), rules, seed=seed), random.Random(seed)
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
            game.play(bot(game.view(), chance) if others else move)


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


def wait_for_the_oracle(server: Server) -> None:
    while server.http.get("/healthz").json()["oracle"] != "ready":
        time.sleep(0.02)


def start_once(folder: Path) -> tuple[float, float]:
    """Seconds until the server answers, and until its Oracle is ready."""
    started = time.perf_counter()
    with Server(folder) as server:
        server.http.get("/healthz")
        answered = time.perf_counter() - started
        wait_for_the_oracle(server)
        return answered, time.perf_counter() - started


def told(values: tuple[float, ...]) -> str:
    error = stdev(values) / len(values) ** 0.5
    return f"{mean(values):.3f} ± {error:.3f} s (at most {max(values):.3f})"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _, *starts = [start_once(Path(folder)) for _ in range(STARTS + 1)]
        answered, ready = zip(*starts, strict=True)
        print(f"Answers after {told(answered)}, with the Oracle after {told(ready)}")
        with Server(Path(folder)) as server:
            wait_for_the_oracle(server)
            for name, table in TABLES.items():
                asked = [ask(server, record) for record in islice(choices(*table), POSITIONS)]
                first, final, playouts = zip(*asked, strict=True)
                print(f"{name}: first {told(first)}, final {told(final)},", end=" ")
                print(f"{median(playouts):,.0f} play-outs (at least {min(playouts):,})")
            status = Path(f"/proc/{server.process.pid}/status")
            if status.exists():
                print(*(line for line in status.read_text().splitlines() if "VmHWM" in line))


if __name__ == "__main__":
    main()
