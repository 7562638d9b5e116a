"""The route behind the train builder and "Line up my train". It stores nothing."""

from typing import TypedDict

from pydantic import BaseModel, StrictInt

from mexican_train.rules.options import read_rules
from mexican_train.server.limits import A_CHANGE
from mexican_train.server.models import GivenRules
from mexican_train.server.plumbing.replies import new_router
from mexican_train.solver.chains import Chain, heaviest_chain, longest_chain
from mexican_train.solver.hands import check_start, read_pieces

router = new_router("/page", A_CHANGE)


class ChainsRequest(BaseModel):
    hand: list[str]  # Each may hold several dominoes, as they were typed.
    start: StrictInt
    rules: GivenRules = {}


class BuiltChain(TypedDict):
    dominoes: list[str]
    spares: list[str]
    points: int
    exact: bool


class Chains(TypedDict):
    hand: list[str]
    longest: BuiltChain
    heaviest: BuiltChain


@router.post("/chains")
def chains(body: ChainsRequest) -> Chains:
    rules = read_rules(body.rules)
    hand = read_pieces(body.hand, rules)
    check_start(body.start, rules)
    return {
        "hand": list(map(str, hand)),
        "longest": _written(longest_chain(hand, body.start, rules)),
        "heaviest": _written(heaviest_chain(hand, body.start, rules)),
    }


def _written(chain: Chain) -> BuiltChain:
    return {
        "dominoes": list(map(str, chain.dominoes)),
        "spares": list(map(str, chain.spares)),
        "points": chain.points,
        "exact": chain.exact,
    }
