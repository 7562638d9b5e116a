"""All of a round that everyone can see, and how each move changes it.

The referee adds the hidden dominoes to this. The Oracle rebuilds it from a view's moves.
"""

from collections.abc import Hashable

from mexican_train.rules.dominoes import Word
from mexican_train.rules.layout import Layout
from mexican_train.rules.moves import Draw, Move, Pass, Play, Stop, TrainName, WordPlay
from mexican_train.rules.options import Rules
from mexican_train.rules.phases import LIMITS, Limits, Phase
from mexican_train.rules.stations import Start

CLOCKWISE = 1


class PublicRound:
    def __init__(self, rules: Rules, players: int, start: Start) -> None:
        """The round as it stands once the station has been placed."""
        self.rules = rules
        self.index = len(start.stations) - 1
        self.players = players
        self.start = start
        self.layout = Layout(rules, players, start.station)
        found_by = None if rules.station == "placed" else start.placer
        self.hand_sizes = [
            rules.hand_for(players) + start.draws.count(seat) - (seat == found_by)
            for seat in range(players)
        ]
        self.boneyard_size = len(rules.dominoes) - 1 - sum(self.hand_sizes)
        self.moves: list[Move] = []
        self.to_move: int | None = start.placer
        self.direction = CLOCKWISE
        self.turns_taken = 0
        self.has_drawn = False  # The player to move had no play, and has drawn for one.
        self.has_laid = False  # The player to move has put a domino down in this turn.
        # Passes in a row that changed nothing. The round is blocked once every seat has made one.
        self.idle_passes = 0
        self.lost_turns: list[int] = []  # The seats that have been skipped since the last move.
        self.went_out: int | None = None

    def copy(self) -> "PublicRound":
        """One that can be advanced without changing this."""
        twin = object.__new__(PublicRound)  # Searches copy often, and `copy.copy` is slow.
        twin.__dict__ = self.__dict__.copy()
        twin.layout = self.layout.copy()
        twin.hand_sizes, twin.moves = self.hand_sizes.copy(), self.moves.copy()
        twin.lost_turns = self.lost_turns.copy()
        return twin

    def situation(self) -> Hashable:
        """All that the rest of the round depends on, apart from where the unplayed dominoes are."""
        layout = self.layout
        return (
            self.to_move,
            self.direction,
            min(self.turns_taken, self.players),
            self.has_drawn,
            self.has_laid,
            self.idle_passes,
            self.moves[-1] if self.moves and isinstance(self.moves[-1], Draw) else bool(self.moves),
            tuple(layout.open_doubles),
            tuple(layout.pending_doubles),
            *[train.situation(twists=self.rules.word_dominoes) for train in layout.trains.values()],
        )

    @property
    def in_opening(self) -> bool:
        """Whether the rules have a chain opening, and somebody has yet to finish theirs."""
        return self.rules.opening == "chain" and self.turns_taken < self.players

    @property
    def phase(self) -> Phase:
        seat = self.to_move
        if seat is None:
            return "ordinary"
        if self.layout.trains[seat].waiting:
            return "forced_draw"
        if self.rules.starter == "own_train" and not self.moves:
            return "starting"
        if self.in_opening:
            # A player who ends on a double that must be covered draws for it, as at the start.
            going_on = self.has_laid and self.hand_sizes[seat] and not self.has_drawn
            return "chaining" if going_on else "opening"
        return "ordinary"

    def limits_for(self, seat: int) -> Limits:
        """What the seat may not do: now if it is to move, and otherwise on its next turn."""
        if seat == self.to_move:
            return LIMITS[self.phase]
        turns_before_its_first = (seat - self.start.placer) % self.players
        yet_to_open = self.in_opening and turns_before_its_first >= self.turns_taken
        return LIMITS["opening" if yet_to_open else "ordinary"]

    def is_on_last_domino(self, seat: int) -> bool:
        return self.hand_sizes[seat] == 1

    def takes_locomotive_off(self, *, on_own_train: bool) -> bool:
        """Whether putting a domino down takes its player's locomotive off."""
        return on_own_train or self.rules.locomotive_off == "any_play"

    def advance(self, move: Move) -> None:
        """Makes the move, without checking that it is legal."""
        self.lost_turns = []
        match move:
            case Play():
                self._lay(move)
            case WordPlay():
                self._use_word(move)
            case Draw():
                self._draw(move.seat)
            case Pass():
                self._pass(move.seat)
            case Stop():
                self.end_turn(move.seat)
        self.moves.append(move)

    def end_turn(self, seat: int) -> None:
        """Passes the turn on.

        A chain opening also ends when nothing more fits. That depends on a hidden hand, which this
        class can't see, so the referee and the Oracle call this for it.
        """
        self.turns_taken += 1
        self.has_laid = False
        if not self.in_opening:
            self.layout.open_pending_doubles()
        self._begin_turn((seat + self.direction) % self.players)

    def _begin_turn(self, seat: int) -> None:
        """Carries out the words that wait on the seat's train, until a Draw calls for a move."""
        self.to_move = seat
        waiting = self.layout.trains[seat].waiting
        while waiting and not (waiting[0] is Word.DRAW and self.boneyard_size):
            self.layout.out_of_play.append(word := waiting.pop(0))
            if word is Word.SKIP:
                self.idle_passes = 0
                self.lost_turns.append(seat)
                self.end_turn(seat)
                return

    def _lay(self, play: Play) -> None:
        seat, layout = play.seat, self.layout
        layout.lay(play)
        self._put_down(seat, play.train)
        must_cover = self.rules.last_double == "cover" and layout.needs_cover(play.train)
        if not self.hand_sizes[seat] and not (must_cover and self.boneyard_size):
            self.went_out, self.to_move = seat, None
        elif self.in_opening:
            return
        elif not play.domino.is_double:
            self.end_turn(seat)
        elif self.rules.doubles == "cover":
            layout.open_pending_doubles()

    def _use_word(self, play: WordPlay) -> None:
        seat, word, layout = play.seat, play.word, self.layout
        layout.played.append(word)
        self._put_down(seat, play.target if word is Word.TWIST else None)
        if not self.hand_sizes[seat]:
            layout.out_of_play.append(word)
            self.went_out, self.to_move = seat, None
            return
        if word is Word.TWIST and play.target is not None:
            layout.trains[play.target].twist()
        elif word in (Word.DRAW, Word.SKIP) and play.target is not None:
            layout.trains[play.target].waiting.append(word)
        elif word is Word.REVERSE:
            self._reverse()
        else:
            layout.out_of_play.append(word)
        self.end_turn(seat)

    def _reverse(self) -> None:
        self.direction = -self.direction
        self.layout.on_hub.append(Word.REVERSE)
        if self.direction == CLOCKWISE:
            self.layout.out_of_play += self.layout.on_hub
            self.layout.on_hub = []

    def _put_down(self, seat: int, train: TrainName | None) -> None:
        self.hand_sizes[seat] -= 1
        self.has_drawn, self.has_laid, self.idle_passes = False, True, 0
        if self.takes_locomotive_off(on_own_train=train == seat):
            self.layout.trains[seat].locomotive = False

    def _draw(self, seat: int) -> None:
        waiting = self.layout.trains[seat].waiting
        self.boneyard_size -= 1
        self.hand_sizes[seat] += 1
        self.has_drawn = not waiting  # Drawing for a Draw domino doesn't use up the usual draw.
        if waiting:
            self.layout.out_of_play.append(waiting.pop(0))
            self._begin_turn(seat)

    def _pass(self, seat: int) -> None:
        train = self.layout.trains[seat]
        idle = train.locomotive and not self.boneyard_size and self.moves[-1:] != [Draw(seat)]
        self.idle_passes = self.idle_passes + 1 if idle else 0
        train.locomotive = True
        self.has_drawn = False
        if self.idle_passes == self.players:
            self.to_move = None
        else:
            self.end_turn(seat)
