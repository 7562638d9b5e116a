"""How the other players are taken to choose in an ending that is searched exactly."""

from collections.abc import Sequence

from mexican_train.oracle.menus import Choice, RunOut
from mexican_train.rules.dominoes import Domino, Tile
from mexican_train.rules.moves import Play, tile_of
from mexican_train.rules.public import PublicRound

# By judgment: even the best player sometimes slips, so that no legal reply is ever ruled out.
MAX_CARE = 0.95
# By judgment, in points: about what a drawn domino costs, and half of that.
WORTH_OF_FOLLOWING_ON, WORTH_OF_A_CLOSED_TRAIN = 12, 6


def reply_chances(count: int, good: int, care: float) -> list[float]:
    """The chance of each of so many replies, of which the one at `good` is the good one."""
    care = min(care, MAX_CARE)
    chances = [(1 - care) / count] * count
    chances[good] += care
    return chances


def sensible_reply(public: PublicRound, hand: Sequence[Tile], legal: Sequence[Choice]) -> int:
    """The place of a fair move, judged only by the player's own hand and the table.

    It sheds points, and likes to leave itself something to play next, above all after a double.
    """
    if len(legal) == 1:
        return 0
    numbers = [number for tile in hand if isinstance(tile, Domino) for number in set(tile)]

    def liking(move: Choice) -> int:
        if isinstance(move, RunOut) or (tile := tile_of(move)) is None:
            return -1
        worth = public.rules.points(tile)
        if isinstance(move, Play):
            at_home = move.train == move.seat
            if numbers.count(move.domino.far) > (not move.wild):
                worth += WORTH_OF_FOLLOWING_ON * (1 + at_home + 2 * move.domino.is_double)
            if at_home and public.layout.trains[move.seat].locomotive:
                worth += WORTH_OF_A_CLOSED_TRAIN
        return worth

    likings = list(map(liking, legal))
    return likings.index(max(likings))
