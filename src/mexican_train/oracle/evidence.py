"""What one seat knows: its hand, the table, and what the others' draws and passes have proved."""

from dataclasses import dataclass, field

from mexican_train.rules.dominoes import Domino, read_domino
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.legality import legal_moves
from mexican_train.rules.moves import Draw, Move, Play, read_move
from mexican_train.rules.options import read_rules
from mexican_train.rules.public import PublicRound
from mexican_train.rules.view import View

DEALT = -1


@dataclass(frozen=True)
class Proof:
    """Just before the move at `time`, the hand had none of `numbers`."""

    time: int
    numbers: frozenset[int]


@dataclass
class HandHistory:
    """The public story of a hidden hand. A time is a move's place in the round, or DEALT."""

    arrivals: list[int]
    plays: dict[Domino, int] = field(default_factory=dict)
    proofs: list[Proof] = field(default_factory=list)


@dataclass(frozen=True)
class Evidence:
    seat: int
    hand: list[Domino]
    public: PublicRound
    others: dict[int, HandHistory]

    @property
    def unseen(self) -> list[Domino]:
        seen = self.public.layout.on_table.union(self.hand)
        return [domino for domino in self.public.rules.dominoes if domino not in seen]

    @property
    def legal(self) -> list[Move]:
        return legal_moves(self.public, self.hand)


def read_evidence(view: View) -> Evidence:
    """Checks the view as it reads: the kernel trusts whatever it is given."""
    try:
        if view["to_move"] is None:
            raise BadInputError("The round is over, so there is no move to advise on.")
        if view["to_move"] != view["seat"]:
            raise BadInputError(
                f"It is seat {view['to_move']}'s turn, and this is seat {view['seat']}'s view."
            )
        evidence = _replay(view)
        _require(_agrees(evidence, view))
    except KeyError as error:
        raise BadInputError(f"This is not a seat's view: it has no {error}.") from error
    except (TypeError, AttributeError) as error:
        raise BadInputError("This is not a seat's view: a field has the wrong type.") from error
    return evidence


def _replay(view: View) -> Evidence:
    rules, players, seat = read_rules(view["rules"]), len(view["hand_sizes"]), view["seat"]
    rules.check_players(players)
    placer = view["station_placer"]
    _require(placer in range(players) and view["round"] in range(rules.round_count))
    public = PublicRound(rules, players, view["round"], view["station_draws"], placer or 0)
    histories = [HandHistory([DEALT] * size) for size in public.hand_sizes]
    for time, text in enumerate(view["moves"]):
        move = read_move(text)
        _require(move.seat == public.to_move)
        _observe(public, histories[move.seat], time, move)
        public.advance(move)
    hand = sorted(read_domino(text).in_hand for text in view["hand"])
    others = {other: history for other, history in enumerate(histories) if other != seat}
    return Evidence(seat, hand, public, others)


def _observe(public: PublicRound, history: HandHistory, time: int, move: Move) -> None:
    if isinstance(move, Play):
        _require(move in legal_moves(public, [move.domino.in_hand]))
        history.plays[move.domino.in_hand] = time
        return
    _require(move in legal_moves(public, []))
    layout = public.layout
    ends = frozenset(layout.trains[name].end for name in layout.trains_open_to(move.seat))
    history.proofs.append(Proof(time, ends))
    if isinstance(move, Draw):
        history.arrivals.append(time)


def _agrees(evidence: Evidence, view: View) -> bool:
    public = evidence.public
    hidden = public.boneyard_size + sum(public.hand_sizes[other] for other in evidence.others)
    return (
        public.to_move == evidence.seat
        and public.hand_sizes == view["hand_sizes"]
        and public.boneyard_size == view["boneyard"] >= 0
        and len(evidence.hand) == public.hand_sizes[evidence.seat]
        and len(evidence.unseen) == hidden
    )


def _require(holds: bool) -> None:
    if not holds:
        raise BadInputError("The view contradicts itself: its moves don't lead to its position.")
