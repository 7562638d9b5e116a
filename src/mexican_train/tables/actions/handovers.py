"""How a seat passes from one device to another, and back.

A seat moves by an *offer*, which is the secret in a link. The claim remembers who held it before.
Any of those may have it back, which puts out all who came after them. One who lost it to the host's
link, while they were away, has it back on returning, unless its new holder is at the table.

A vouched device moves no seat, since it is the same player. But the table is told of it too.
"""

from collections.abc import Collection

from mexican_train.rules.messages import Message
from mexican_train.storage.visitor import Visitor, hashed
from mexican_train.tables.actions.seating import claim_of, new_holder, new_token, reseated
from mexican_train.tables.errors import NotYourSeatError, OutOfDateError
from mexican_train.tables.model.events import Claim, EarlierHolder, Event, Holder, Offer, Seated
from mexican_train.tables.model.holders import (
    is_held_by,
    joins_vouched_sitter,
    place_among_earlier,
    sitter_of,
)
from mexican_train.tables.model.state import TableState

# By judgment, time enough to fetch a tablet or to open a message.
OFFER_MINUTES = 15
# These bound a claim's size. The latest offers are kept, and the first holder with the latest ones.
MAX_OFFERS, MAX_EARLIER_HOLDERS = 4, 8


def offer(state: TableState, seat: int, secret: str, now: float, *, by_host: bool) -> Seated:
    """Earlier offers stand too, since one of them may be on its way."""
    claim = state.claims[seat]
    made = Offer(hash=hashed(secret), lapses_at=now + 60 * OFFER_MINUTES, by_host=by_host)
    offers = [*claim.get("offers", []), made][-MAX_OFFERS:]
    return _with_claim(state, seat, {**claim, "offer_hash": None, "offers": offers})


def accept(state: TableState, secret: str, token: str, visitor: Visitor, now: float) -> Seated:
    seat, by_host = _offered_seat(state, secret, now)
    old = state.claims[seat]
    if (place := place_among_earlier(old, visitor)) is not None:
        return _given_back(state, seat, place)
    if is_held_by(old, visitor):
        return _with_claim(state, seat, _without_offers(old))
    first, *later = *old.get("earlier", []), EarlierHolder(**_holder_of(old), was_away=by_host)
    earlier = [first, *later[1 - MAX_EARLIER_HOLDERS :]]
    return _held(state, seat, new_holder(token, visitor), earlier)


def with_new_token(state: TableState, seat: int, token: str, visitor: Visitor) -> Seated:
    """The seat stays with its holder, and their old token stops working.

    The player's other devices get no token, since only the sitter's sign-out would end it.
    """
    old = state.claims[seat]
    if not visitor.token and sitter_of(old) != visitor.device:
        raise OutOfDateError(
            Message("table.yours_already", "That seat is yours already. Open the table again.")
        )
    return _with_claim(state, seat, {**_without_offers(old), "token_hash": hashed(token)})


def announce(state: TableState, visitor: Visitor) -> list[Event]:
    """Tells the table that a vouched device shares a seat, whether it came first or second."""
    events: list[Event] = []
    withheld = state.seats_withheld_from(visitor)
    for seat, claim in state.claims.items():
        if seat in withheld:
            events.append(_with_claim(state, seat, _with_vouched(claim, visitor.device)))
        elif joins_vouched_sitter(claim, visitor) and state.is_live_among_friends:
            told = _with_vouched(claim, claim["vouched_sitter"])
            # Its token is voided, since the claim no longer says whose sign-out would end that.
            told |= {"vouched_sitter": None, "token_hash": hashed(new_token())}
            events.append(_with_claim(state, seat, told))
    return events


def on_return(state: TableState, visitor: Visitor, present: Collection[int]) -> list[Event]:
    """Undoes what the host did about the visitor's seats while they were away.

    A seat whose person is `present` stays: this may be only their old tablet, waking up.
    """
    events: list[Event] = []
    for seat, claim in state.claims.items():
        place, offers = place_among_earlier(claim, visitor), claim.get("offers", [])
        own_offers = [each for each in offers if not each["by_host"]]
        was_away = place is not None and claim["earlier"][place]["was_away"]
        if place is not None and was_away and claim["person"] not in present:
            events.append(_given_back(state, seat, place))
        elif own_offers != offers and is_held_by(claim, visitor):
            events.append(_with_claim(state, seat, {**claim, "offers": own_offers}))
    return events


def reclaim(state: TableState, seat: int, visitor: Visitor) -> list[Event]:
    """Does nothing if the visitor holds the seat already."""
    claim = state.claims.get(seat)
    if claim and (place := place_among_earlier(claim, visitor)) is not None:
        return [_given_back(state, seat, place)]
    if claim and is_held_by(claim, visitor):
        return []
    raise NotYourSeatError(Message("table.never_yours", "That seat isn't yours to take back."))


def for_rematch(claim: Claim) -> Claim:
    """Its links are void, and by now an earlier holder must ask to have it back."""
    earlier: list[EarlierHolder] = [
        {**each, "was_away": False} for each in claim.get("earlier", [])
    ]
    return {**_without_offers(claim), "earlier": earlier}


def _with_vouched(claim: Claim, device: str | None) -> Claim:
    return {**claim, "vouched": [*claim.get("vouched", []), str(device)]}


def _without_offers(claim: Claim) -> Claim:
    return {**claim, "offer_hash": None, "offers": []}


def _offered_seat(state: TableState, secret: str, now: float) -> tuple[int, bool]:
    """The seat, and whether the host made the offer."""
    wanted = hashed(secret)
    for seat, claim in state.claims.items():
        if claim["offer_hash"] == wanted:
            return seat, False
        for each in claim.get("offers", []):
            if each["hash"] == wanted and now < each["lapses_at"]:
                return seat, each["by_host"]
    raise NotYourSeatError(
        Message(
            "table.link_void",
            "This link no longer works. A link to a seat works once, for {minutes} minutes, and "
            "one from the host only while that seat's player is away.",
            minutes=OFFER_MINUTES,
        )
    )


def _holder_of(held: Holder) -> Holder:
    return Holder(
        token_hash=held["token_hash"],
        player_hash=held["player_hash"],
        device=held.get("device"),
        vouched_sitter=held.get("vouched_sitter"),
    )


def _given_back(state: TableState, seat: int, place: int) -> Seated:
    earlier = state.claims[seat]["earlier"]
    return _held(state, seat, earlier[place], earlier[:place])


def _held(state: TableState, seat: int, holder: Holder, earlier: list[EarlierHolder]) -> Seated:
    """The seat with a new holder, and no offers."""
    claim = claim_of(holder, state.claims[seat]["person"])
    return _with_claim(state, seat, {**claim, "earlier": earlier})


def _with_claim(state: TableState, seat: int, claim: Claim) -> Seated:
    return reseated(seat, {**state.seats[seat], "claim": claim})
