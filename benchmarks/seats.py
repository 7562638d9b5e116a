"""Whether one seat does better than another among equal bots, and whose doing that is.

uv run python -m benchmarks.seats careful --preset deluxe

Every round is played once for each turn of the table, with the hands and the first turn moved along
together. Scores that follow a hand around the table come from the rules, which decide who draws or
starts first. Scores that stay with a seat's number come from the bot, by how it settles ties.
"""

import random
from dataclasses import replace

import numpy as np

from benchmarks.command_line import add_table_flags, parser_for
from benchmarks.estimates import mean_of
from benchmarks.true_hands import BOTS, seat_bot
from mexican_train.kernel import api
from mexican_train.kernel.layout import state
from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.kernel.layout.coding import code_position
from mexican_train.kernel.layout.results import RESULT_SIZE
from mexican_train.kernel.layout.workspaces import workspaces_for
from mexican_train.oracle.outcomes import round_scores
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.options import PRESETS, Rules
from mexican_train.rules.public import PublicRound
from mexican_train.rules.referee import Round


def turned_scores(dealt: Round, steps: int, bot: str, seed: int) -> FloatArray:
    """By seat, with every hand moved so many seats along."""
    rules, players, start = dealt.public.rules, dealt.public.players, dealt.public.start
    draws = tuple((seat + steps) % players for seat in start.draws)
    turned = replace(start, draws=draws, placer=(start.placer + steps) % players)
    hands = {(seat + steps) % players: hand for seat, hand in enumerate(dealt.hands)}
    position = code_position(PublicRound(rules, players, turned), hands, dealt.boneyard)
    position[state.RNG_STATE] = seed
    for seat in hands:
        seat_bot(position, seat, bot)
    results = np.zeros((players, RESULT_SIZE), np.int64)
    api.play_one_round(workspaces_for(position)[0], results)
    return round_scores(results, rules)


def game_of(rules: Rules, players: int, bot: str, rng: random.Random) -> FloatArray:
    """Points a round by seat, beside the table's mean: the rules' part, and then the bot's."""
    parts, winner = np.zeros((2, players)), 0
    for index in range(rules.round_count):
        deal, seed = shuffled_deal(rules, players, index, rng), rng.getrandbits(63)
        dealt = Round(rules, rules.stations[:index], deal, winner)
        scores = [turned_scores(dealt, steps, bot, seed) for steps in range(players)]
        parts[0] += sum(np.roll(each, -steps) for steps, each in enumerate(scores))
        parts[1] += sum(scores)
        winner = int(scores[0].argmin())
    return np.asarray((parts - parts.mean()) / players / rules.round_count)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("bot", choices=BOTS)
    parser.add_argument("--games", type=int, default=3000)
    add_table_flags(parser)
    flags, rng = parser.parse_args(), random.Random(1)
    rules = PRESETS[flags.preset]
    games = np.array([game_of(rules, flags.players, flags.bot, rng) for _ in range(flags.games)])
    for name, part in zip(("The rules", "The bot"), games.transpose(1, 2, 0), strict=True):
        print(f"{name}:", ", ".join(f"{mean_of(seat):+.2f}" for seat in part))


if __name__ == "__main__":
    main()
