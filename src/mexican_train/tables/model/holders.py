"""Whether a visitor holds a seat, or once did."""

from collections.abc import Iterable, Iterator

from mexican_train.storage.visitor import Visitor
from mexican_train.tables.model.events import Claim, Holder, Seat


def is_held_by(holder: Holder, visitor: Visitor) -> bool:
    """If the visitor sends a token, their cookie is ignored."""
    if visitor.token:
        return holder["token_hash"] == visitor.token_hash
    return holder["player_hash"] in visitor.player_hashes


def sitter_of(holder: Holder) -> str | None:
    """The browser that was given the token."""
    return holder.get("vouched_sitter") or holder.get("device")


def every_holder(seats: Iterable[Seat]) -> Iterator[Holder]:
    """Whoever has one of the seats, could take it back, or has it kept for them."""
    for seat in seats:
        if claim := seat["claim"] or seat.get("kept_for"):
            yield from (claim, *claim.get("earlier", []))


def device_behind(seats: Iterable[Seat], visitor: Visitor) -> tuple[str, str] | None:
    """The player and the device that were given the visitor's token, if a browser was."""
    for holder in every_holder(seats) if visitor.token else ():
        player, device = holder["player_hash"], sitter_of(holder)
        if player and device and holder["token_hash"] == visitor.token_hash:
            return player, device
    return None


def is_unannounced(claim: Claim, visitor: Visitor) -> bool:
    """Whether the visitor is its player only on a vouched device that the table hasn't met."""
    return (
        claim["player_hash"] in visitor.vouched_as
        and not visitor.token
        and visitor.device not in (sitter_of(claim), *claim.get("vouched", []))
    )


def joins_vouched_sitter(claim: Claim, visitor: Visitor) -> bool:
    """Whether the visitor is the true player, at a seat that a vouched device took for them."""
    return (
        claim.get("vouched_sitter") not in (None, visitor.device)
        and not visitor.token
        and is_held_by(claim, visitor)
        and claim["player_hash"] not in visitor.vouched_as
    )


def place_among_earlier(claim: Claim, visitor: Visitor) -> int | None:
    earlier = enumerate(claim.get("earlier", []))
    return next((place for place, holder in earlier if is_held_by(holder, visitor)), None)


def displaced_players(claims: Iterable[Claim]) -> list[str]:
    """Those who could take one of these seats back."""
    earlier = {holder["player_hash"] for claim in claims for holder in claim.get("earlier", [])}
    return sorted(filter(None, earlier))


def other_hands(claim: Claim) -> int:
    """How many have had the seat besides its first holder, and not been put out by them."""
    return len(claim.get("earlier", [])) + len(claim.get("vouched", []))
