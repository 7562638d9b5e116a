"""Every reason that would be true of two moves, written out in full from the plain facts.

Each method yields a fault of the worse move, without its first word, and a merit of the best.
"""

from mexican_train.rules.dominoes import Domino, Word
from mexican_train.rules.moves import Draw, Pass, Play, Stop, tile_of
from tests.oracle.plain_facts import every_chain, longest, numbered
from tests.support import NAMES


def some(count, one, many=None):
    return f"{count} {one if count == 1 else many or one + 's'}"


def dominoes(count):
    return some(count, "domino", "dominoes")


def a_chain(length):
    return f"a chain of {length}" if length else "no chain"


def called(tile):
    return f"your {tile.title()}" if isinstance(tile, Word) else f"the {tile}"


class TrueSentences:
    def __init__(self, before, best, worse, *, best_chain, is_sure):
        """`best_chain` is the one that was shown. `is_sure` is the search's word on going out."""
        self.before, self.best, self.worse = before, best, worse
        self.best_chain, self.is_sure = best_chain, is_sure
        self.seat, self.table, self.points = best.seat, before.public, best.points
        self.hands, self.rules = before.hands, before.public.rules
        self.chain = longest(self.hands[self.seat], self.table.layout.trains[self.seat].end)
        self.others = [seat for seat in range(len(self.hands)) if seat != self.seat]
        self.unseen = [*before.boneyard, *(t for seat in self.others for t in self.hands[seat])]
        self.other = self.name_of(worse.move)

    def train(self, name):
        if name == "mexican":
            return "the Mexican Train"
        return "your train" if name == self.seat else f"{NAMES[name]}'s train"

    def name_of(self, move):
        if isinstance(move, Stop):
            return "stopping"
        if isinstance(move, Play):
            played = f"Wild as {move.domino}" if move.wild else called(tile_of(move))
            return f"{played} on {self.train(move.train)}"
        if move.giving:
            return f"trading {called(move.giving)} to {NAMES[move.target]}"
        if move.target is None:
            return f"playing {move.word.title()}"
        return f"{move.word.title()} on {self.train(move.target)}"

    def amount(self, count):
        return some(count, "pip" if self.rules.counts_pips else "point")

    def races(self):
        near = [seat for seat in self.others if len(self.hands[seat]) <= 3]
        return [f", and {NAMES[s]} is down to {dominoes(len(self.hands[s]))}" for s in near] or [""]

    def unseen_with(self, numbers):
        return sum(any(number in domino for number in numbers) for domino in numbered(self.unseen))

    def out_now(self):
        if self.best.can_go_out and not self.worse.can_go_out:
            yield (
                "misses a sure way to go out in this turn, which the best move gives you.",
                "It lets you go out in this turn.",
            )

    def sure_out(self):
        if self.is_sure:
            sure = "lets you go out whatever the others hold or do."
            yield f"gives up a sure way out, since the best move {sure}", f"It {sure}"

    def shorter_chain(self):
        best, worse = self.best, self.worse
        if (
            best.chain > worse.chain
            and best.laid_at_home > worse.laid_at_home
            and not best.is_derail
        ):
            kept, left = a_chain(best.chain), a_chain(worse.chain)
            yield (
                f"leaves you {left} for your own train, while the best move leaves {kept}.",
                f"It leaves you {kept} for your own train, while {self.other} leaves {left}.",
            )

    def broken_chain(self):
        worse = self.worse
        if not (any(self.shorter_chain()) and worse.laid_at_home < self.chain):
            return
        in_reach = set().union(*every_chain(numbered(worse.hand), worse.end))
        lost = [d for d in self.best_chain if d in worse.hand and d not in in_reach]
        names = [str(d) for d in sorted(lost, key=lambda d: (self.points([d]), d))[::-1][:3]]
        listed = " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
        strands = f" and strands the {listed}{' among others' * (len(lost) > 3)}" if lost else ""
        yield (
            f"cuts your chain from {self.chain} to {worse.chain}{strands}, while the best move "
            f"leaves a chain of {self.best.chain}.",
            None,
        )

    def lighter_chain(self):
        fewer, more = (self.points(a.hand) - a.chain_points for a in (self.best, self.worse))
        if fewer < more and not self.best.gift and not self.best.is_derail:
            outside = "outside your longest chain, while"
            yield (
                f"leaves {self.amount(more)} {outside} the best move leaves {fewer}.",
                f"It leaves {self.amount(fewer)} {outside} {self.other} leaves {more}.",
            )

    def more_spares(self):
        fewer, more = (len(after.hand) - after.chain for after in (self.best, self.worse))
        if fewer < more and not self.best.gift and not self.best.is_derail:
            outside = "of your dominoes outside your longest chain, while"
            yield (
                f"leaves {more} {outside} the best move leaves {fewer}.",
                f"It leaves {fewer} {outside} {self.other} leaves {more}.",
            )

    def stopped(self):
        count = 1 + self.best.chain
        if self.worse.has_stopped and (count == 1 or self.best.goes_on):
            more = f"lets you lay {some(count, 'more domino', 'more dominoes')} now"
            yield (
                f"ends your opening, while the best move {more}.",
                f"It {more}, while stopping ends your opening.",
            )

    def reserve(self):
        if self.best.has_stopped and self.best.chain > self.worse.chain:
            keeps = f"keeps a chain of {self.best.chain} in reserve"
            yield (
                f"leaves you {a_chain(self.worse.chain)} for later turns, while stopping {keeps}.",
                f"It {keeps}, so that you have a play on your own train later.",
            )

    def hard_end(self):
        easy, hard = self.best.end, self.worse.end
        more, fewer = self.unseen_with([easy]), self.unseen_with([hard])
        if more > fewer and self.before.boneyard and self.best.chain == self.worse.chain == 0:
            unseen = "of the dominoes that you haven't seen would fit,"
            yield (
                f"leaves your train ending in {hard}, where {fewer} {unseen} while the best move "
                f"leaves it ending in {easy}, where {more} would.",
                f"It leaves your train ending in {easy}, where {more} {unseen} and not in {hard}, "
                f"where {fewer} would.",
            )

    def train_open(self):
        def is_closed(end):
            is_open = any(self.seat in end.open_to(seat) for seat in self.others)
            return not end.locomotive and (not is_open or end.table.to_move is None)

        best, worse = self.best, self.worse
        stays_on = worse.locomotive and not worse.can_finish(lambda end: not end.locomotive)
        if stays_on and not best.locomotive and best.can_finish(is_closed):
            piece = "marker" if self.rules.preset == "deluxe" else "locomotive"
            yield (
                f"leaves your {piece} on and your train open to the others, while the best move "
                "takes it off.",
                f"It takes your {piece} off, while {self.other} leaves your train open to "
                "the others.",
            )

    def no_cover(self):
        stuck = [[Draw(self.seat)], [Pass(self.seat)]]
        worse = self.worse
        if worse.is_double and worse.legal in stuck and self.best.legal not in stuck:
            then = "draw" if worse.legal == stuck[0] else "pass"
            duty = "cover" if worse.table.layout.open_double == worse.move.train else "follow"
            double = f"is a double that you have nothing to {duty} with"
            yield (
                f"{double}, so you must {then}.",
                f"It saves you a {then}, since {self.other} {double}.",
            )

    def costly_cover(self):
        worse = self.worse
        if not worse.is_double or worse.table.layout.open_double != worse.move.train:
            return
        left = max((covered.laid_at_home for covered in worse.next_plays), default=self.chain)
        if left < min(self.chain, self.best.chain):
            yield (
                "is a double that you can cover only from your chain, which cuts that from "
                f"{self.chain} to {left}.",
                f"It leaves you a chain of {self.best.chain}, while covering {self.other} "
                "would cut "
                f"your chain to {left}.",
            )

    def two_in_a_turn(self):
        if self.best.is_double and self.best.next_plays and self.worse.table.to_move != self.seat:
            double = "is a double that you can follow up, so"
            yield (
                f"plays one domino, while the best move {double} that two go in one turn.",
                f"It {double} two dominoes go in this turn, while {self.other} plays only one.",
            )

    def lone_double(self):
        tile = self.best.tile
        if isinstance(tile, Domino) and tile.is_double and self.worse.can_spare(tile):
            yield (
                f"keeps the {tile}, a double that your chain doesn't need and that fits only one "
                "number, while the best move gets rid of it.",
                f"It gets rid of the {tile}, a double that fits only one number, while "
                f"{self.other} "
                "keeps it.",
            )

    def last_cover(self):
        held, duty = self.hands[self.seat], "match" if self.rules.doubles == "free" else "cover"
        for double in (d for d in numbered(held) if d.is_double and self.worse.can_spare(d)):
            covers = [d for d in numbered(held) - {double} if double.near in d]
            if len(covers) != 1 or Word.WILD in held or self.best.is_derail:
                continue
            if covers[0] not in self.worse.hand and {double, *covers} <= set(self.best.hand):
                only = f"the {covers[0]}, your only {duty} for the {double}"
                yield f"parts with {only}, while the best move keeps both.", f"It keeps {only}."

    def spare(self):
        tile = self.best.tile
        if self.best.chain == self.chain > 0 and self.worse.can_spare(tile):
            yield (
                f"keeps the {tile}, a spare that your chain doesn't need, while the best move gets "
                "rid of it.",
                f"It gets rid of the {tile}, a spare that your chain of {self.chain} doesn't need, "
                f"while {self.other} keeps it.",
            )

    def no_place(self):
        for domino in numbered(self.best.hand) & numbered(self.worse.hand):
            for name in [] if self.worse.places_for(domino) else self.best.places_for(domino):
                yield (
                    f"leaves no place for your {domino}, while the best move leaves one on "
                    f"{self.train(name)}.",
                    f"It leaves a place for your {domino} on {self.train(name)}, while "
                    f"{self.other} "
                    "leaves none.",
                )

    def nothing_fits(self):
        hand = self.worse.round.hands[self.seat]
        if all(isinstance(tile, Domino) and not self.worse.places_for(tile) for tile in hand):
            nothing = "leaves you nothing that fits as the trains stand"
            for domino in self.best.fitting:
                place = f"leaves a place for your {domino}"
                yield (
                    f"{nothing}, while the best move {place}.",
                    f"It {place}, while {self.other} {nothing}.",
                )

    def fewer_fit(self):
        more, fewer = len(self.best.fitting), len(self.worse.fitting)
        if more > fewer:
            place, yours = "leaves a place for", "of your numbered dominoes, while"
            yield (
                f"{place} {fewer} {yours} the best move {place} {more}.",
                f"It {place} {more} {yours} {self.other} {place} {fewer}.",
            )

    def heavy(self):
        more, less = self.points([self.best.tile]), self.points([self.worse.tile])
        for race in self.races() if more > less + self.points([self.worse.gift]) else []:
            yield (
                f"sheds {self.amount(less)}, while the best move sheds {more}{race}.",
                f"It sheds {self.amount(more)}, which is {more - less} more than "
                f"{self.other}{race}.",
            )

    def double_blank(self):
        if self.best.tile == (0, 0) and (0, 0) in self.worse.hand and any(self.heavy()):
            costs = f"the 0-0, which costs {self.rules.double_blank} if you are caught with it"
            yield f"keeps {costs}, while the best move gets rid of it.", f"It gets rid of {costs}."

    def kept_word(self):
        word = self.best.tile
        if isinstance(word, Word) and word in self.worse.hand and any(self.heavy()):
            for race in self.races():
                costs = f"costs {self.points([word])} points if you are caught with it"
                yield f"keeps {called(word)}, which {costs}{race}.", None

    def spent_word(self):
        for word in Word:
            if self.best.hand.count(word) > self.worse.hand.count(word):
                use = "uses up" if word is self.worse.tile else "gives away"
                spends, later = (
                    f"{use} {called(word)}, which the best move",
                    "when nothing else fits",
                )
                yield f"{spends} doesn't play.", f"It doesn't use up {called(word)}."
                if not self.best.is_derail:
                    yield (
                        f"{spends} saves for a turn {later}.",
                        f"It saves {called(word)} for a turn {later}.",
                    )

    def gift(self):
        gift = self.best.gift
        is_kept = self.worse.hand.count(gift) > self.best.hand.count(gift)
        if is_kept and self.points(self.best.hand) < self.points(self.worse.hand):
            worth = f"{called(gift)}, worth {self.amount(self.points([gift]))}"
            yield (
                f"keeps {worth}, which the best move trades away.",
                f"It trades away {worth}, while {self.other} keeps it.",
            )

    def poor_trade(self):
        gift, usual = self.worse.gift, round(self.points(self.unseen) / len(self.unseen))
        if gift and not self.best.gift and self.points([gift]) < usual:
            trade = (
                f"{called(gift)}, worth {self.amount(self.points([gift]))}, for a domino that you "
                f"haven't seen, and those average about {usual}."
            )
            yield f"trades {trade}", f"It doesn't trade {trade}"

    def helpful_gift(self):
        best, worse = self.best, self.worse
        is_awkward = isinstance(best.gift, Domino) and not best.places_for(best.gift, best.target)
        if not (is_awkward and worse.gift):
            return
        taker, gives = NAMES[best.target], f"gives {NAMES[worse.target]} {called(worse.gift)}"
        merit = f"It gives {taker} the {best.gift}, which fits no train that is open to {taker}."
        if isinstance(worse.gift, Word):
            yield (
                f"{gives}, which needs no matching number, while the best move gives a domino "
                "that its taker has no place for.",
                merit,
            )
            return
        for name in worse.places_for(worse.gift, worse.target):
            yield (
                f"{gives}, which fits {self.train(name)}, while the best move's gift fits no train "
                "that is open to its taker.",
                merit,
            )

    word_gift = helpful_gift

    def last_gift(self):
        if self.worse.taker_can_go_out:
            could = "who could then go out with it as the trains stand."
            yield (
                f"trades {called(self.worse.gift)} to {NAMES[self.worse.target]}, {could}",
                f"It avoids {self.other}, {could}",
            )

    def easy_gift(self):
        best, worse = self.best, self.worse
        gifts = [gift for gift in (best.gift, worse.gift) if isinstance(gift, Domino)]
        if [len(set(gift)) for gift in gifts] == [1, 2]:
            double = f"the {best.gift}, a double that fits only one"
            yield (
                f"gives {NAMES[worse.target]} the {worse.gift}, which fits two numbers, while the "
                f"best move gives away {double}.",
                f"It gives {NAMES[best.target]} {double} number, while {self.other} keeps it.",
            )

    def target(self):
        near, far, word = self.best.target, self.worse.target, self.best.tile.title()
        few, many = len(self.hands[near]), len(self.hands[far])
        if self.best.tile is self.worse.tile and few < many:
            yield (
                f"aims {word} at {NAMES[far]}, who holds {many} dominoes, while the best move aims "
                f"it at {NAMES[near]}, who holds {few}.",
                f"It aims {word} at {NAMES[near]}, who holds {dominoes(few)}, and not at "
                f"{NAMES[far]}, who holds {many}.",
            )

    def delay(self):
        seat, word = self.best.target, self.best.tile.title()
        if self.worse.target != seat:
            player = f"{NAMES[seat]}, who has {dominoes(len(self.hands[seat]))} left"
            yield (
                f"aims no word at {player}, while the best move aims {word} there.",
                f"It aims {word} at {player}.",
            )

    def twist(self):
        for seat in self.others if self.best.tile is Word.TWIST else []:
            was, now = (each.layout.trains[seat] for each in (self.table, self.best.table))
            is_left = self.worse.table.layout.trains[seat].end == was.end
            if is_left and now.end != was.end and not was.locomotive:
                train, name = self.train(seat), NAMES[seat]
                upset = f"{now.end}, which may upset {name}'s plans."
                yield (
                    f"leaves {train} ending in {was.end}, while the best move twists it to {upset}",
                    f"It twists the end of {train} from {was.end} to {upset}",
                )

    def derail(self):
        worse = self.worse
        if worse.is_derail and not self.best.is_derail and worse.chain:
            yield (
                f"loses you one domino at random, and your chain needs {worse.chain} of the "
                f"{len(worse.hand)} that you would have left.",
                f"It runs no risk of Derail taking a domino from your chain of {worse.chain}.",
            )

    def block(self):
        """The true hands bear out what is said to be known, and a draw or a pass showed it."""
        for seat in self.others:
            was_stuck = self.rules.opening == "chain" or not {Draw(seat), Pass(seat)}.isdisjoint(
                self.table.moves
            )
            held = {number for d in numbered(self.best.round.hands[seat]) for number in d}
            for name, end in self.best.open_to(seat).items():
                instead = self.worse.table.layout.trains[name].end
                if was_stuck and end not in held and instead != end:
                    lacked = f"ending in {end}, a number that {NAMES[seat]} is known to lack."
                    yield (
                        f"leaves {self.train(name)} ending in {instead}, while the best "
                        "move leaves "
                        f"it {lacked}",
                        f"It leaves {self.train(name)} {lacked}",
                    )

    def would_fit(self):
        for seat in self.others:
            fewer, more = (
                self.unseen_with(a.open_to(seat).values()) for a in (self.best, self.worse)
            )
            if fewer < more:
                place = f"leaves {NAMES[seat]} a place for"
                unseen = "of the dominoes that you haven't seen, while"
                yield (
                    f"{place} {more} {unseen} the best move leaves a place for {fewer}.",
                    f"It {place} {fewer} {unseen} {self.other} leaves a place for {more}.",
                )
