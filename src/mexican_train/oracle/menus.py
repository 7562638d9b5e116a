"""The legal moves of any packed hand. The rules are asked once for a table, about every domino."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from mexican_train.oracle.budget import Budget
from mexican_train.oracle.packed_deals import Packing
from mexican_train.rules.legality import legal_moves
from mexican_train.rules.moves import Move, Stop, tile_of
from mexican_train.rules.public import PublicRound

STEPS_FOR_A_MENU, STEPS_FOR_A_PLAY = 30, 3  # by judgment, so that a step is about a microsecond


@dataclass(frozen=True, slots=True)
class RunOut:
    """A chain opening that ends by itself. It is no move, but all can tell it from `stops`."""

    seat: int


Choice = Move | RunOut


class Menu:
    """Its Trades offer any gift, held or not. That does no harm, since no search follows one."""

    def __init__(self, public: PublicRound, packing: Packing) -> None:
        legal = legal_moves(public, packing.kinds)
        self.plays = [(packing.mask(tile), move) for move in legal if (tile := tile_of(move))]
        last = (legal_moves(public, []) if self.plays else legal)[0]
        self._besides: list[Choice] = [last] if isinstance(last, Stop) else []
        self._stuck: list[Choice] = [RunOut(last.seat) if self._besides else last]

    def moves(self, hand: int) -> Sequence[Choice]:
        plays: list[Choice] = [move for mask, move in self.plays if hand & mask]
        return plays + self._besides if plays else self._stuck


class Menus:
    def __init__(self, packing: Packing, budget: Budget) -> None:
        self._packing, self._budget = packing, budget
        self._known: dict[Hashable, Menu] = {}

    def at(self, public: PublicRound, situation: Hashable) -> Menu:
        assert public.to_move is not None
        key = situation, min(public.hand_sizes[public.to_move], 2), public.boneyard_size > 0
        if (menu := self._known.get(key)) is None:
            menu = self._known[key] = Menu(public, self._packing)
            self._budget.spend(
                STEPS_FOR_A_MENU + public.players + STEPS_FOR_A_PLAY * len(menu.plays)
            )
        return menu
