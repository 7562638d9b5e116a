"""Games among bots, in the duplicate format of bridge.

Each sequence of deals is played once with each bot in each seat, so the luck of the deal cancels.
"""

import multiprocessing
import random
import signal
import sys
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import cast

from mexican_train.bots.function import CallableBot, names_a_callable
from mexican_train.bots.players import Bot, built_in_bot
from mexican_train.bots.program import PREFIX, BotError, ProgramBot
from mexican_train.rules.errors import BadInputError, MexicanTrainError
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import WordPlay, read_move
from mexican_train.rules.names import MAX_NAME_LENGTH
from mexican_train.rules.options import Rules
from mexican_train.rules.records import Record, write_record
from mexican_train.rules.viewing import seat_view

MOVE_SECONDS = 10.0  # By judgment: it lets a program start up, and still catches a hang soon.


@dataclass(frozen=True)
class Match:
    bots: tuple[str, ...]
    rules: Rules
    games: int
    seed: int
    move_seconds: float = MOVE_SECONDS
    show_stderr: bool = False

    def __post_init__(self) -> None:
        self.rules.check_players(len(self.bots))
        for name in self.bots:
            if not (name.startswith(PREFIX) or names_a_callable(name)):
                try:
                    built_in_bot(name)
                except BadInputError as error:
                    yours = f"One of your own is MODULE:FUNCTION or {PREFIX}COMMAND."
                    raise BadInputError(f"{error} {yours}") from None


@dataclass(frozen=True)
class GameResult:
    """`scores` and `winners` go by each bot's place in the match, not by its seat."""

    number: int
    scores: list[list[int]]
    winners: list[int]
    record: Record


def play_match(match: Match, jobs: int = 1) -> Generator[GameResult, None, None]:
    """Yields games as they end. Each depends on the seed and its number, and not on `jobs`."""
    jobs = min(jobs, match.games)
    if jobs == 1:
        yield from _play_games(match, range(match.games))
        return
    context = multiprocessing.get_context("spawn")
    with ExitStack() as cleanup:
        pipes = []
        for job in range(jobs):
            reader, writer = context.Pipe(duplex=False)
            process = context.Process(target=_run_job, args=(match, job, jobs, writer))
            process.start()
            writer.close()
            cleanup.callback(process.join)
            cleanup.callback(process.terminate)
            pipes.append(reader)
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                if result := _receive(pipe):
                    yield result
                else:
                    pipes.remove(pipe)


def _receive(pipe: Connection) -> GameResult | None:
    try:
        message: GameResult | MexicanTrainError | None = pipe.recv()
    except EOFError:
        raise BotError("One of the arena's jobs was stopped before it had finished.") from None
    if isinstance(message, MexicanTrainError):
        raise message
    return message


def _run_job(match: Match, job: int, jobs: int, pipe: Connection) -> None:
    # The parent handles Ctrl+C. Its SIGTERM is raised as an exception, which closes any exec: bots.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with closing(_play_games(match, range(job, match.games, jobs))) as results:
            for result in results:
                pipe.send(result)
    except MexicanTrainError as error:
        message: MexicanTrainError | None = error
    else:
        message = None
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    pipe.send(message)


def _play_games(match: Match, numbers: Iterable[int]) -> Generator[GameResult, None, None]:
    with ExitStack() as cleanup:
        bots: list[Bot] = []
        for place, name in enumerate(match.bots, start=1):
            title = f"Bot {place} ({name})"
            if name.startswith(PREFIX):
                program = ProgramBot(name, title, match.move_seconds, match.show_stderr)
                bots.append(cleanup.enter_context(closing(program)))
            elif names_a_callable(name):
                bots.append(CallableBot(name, title))
            else:
                bots.append(built_in_bot(name))
        for number in numbers:
            yield _play_game(match, bots, number)


def _play_game(match: Match, bots: list[Bot], number: int) -> GameResult:
    players = len(bots)
    sequence, rotation = divmod(number, players)
    places = [(seat - rotation) % players for seat in range(players)]
    names = [" ".join(match.bots[place].split())[:MAX_NAME_LENGTH].strip() for place in places]
    game = GameState(match.rules, names)
    deal_rng = random.Random(f"{match.seed} deals {sequence}")
    pick_rng = random.Random(f"{match.seed} picks {number}")
    bot_rngs = [random.Random(f"{match.seed} game {number} seat {s}") for s in range(players)]
    while not game.finished:
        game.start_round(game.shuffled(deal_rng))
        played = game.rounds[-1]
        while (seat := game.to_move) is not None:
            legal = played.legal_moves()
            move = legal[0]
            if len(legal) > 1:
                move = read_move(bots[places[seat]](seat_view(game, seat), bot_rngs[seat]))
            # A move from the legal list needs no second check, but a word may need its picks.
            if isinstance(move, WordPlay) or move not in legal:
                move = played.with_random_picks(move, pick_rng)
            played.apply(move)
    return GameResult(
        number,
        scores=[[row[places.index(place)] for place in range(players)] for row in game.scores()],
        winners=[places[seat] for seat in game.winners()],
        record=write_record(game),
    )
