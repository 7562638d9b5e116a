"""The route behind the train builder and "Line up my train". It stores nothing."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, StrictInt

from mexican_train.rules.options import read_rules
from mexican_train.solver.chains import Chain, heaviest_chain, longest_chain
from mexican_train.solver.hands import check_start, read_pieces

router = APIRouter(prefix="/page", include_in_schema=False)


class Puzzle(BaseModel):
    hand: list[str]  # Each may hold several dominoes, as they were typed.
    start: StrictInt
    rules: dict[str, Any] = {}


@router.post("/chains")
def chains(body: Puzzle) -> dict[str, object]:
    rules = read_rules(body.rules)
    hand = read_pieces(body.hand, rules)
    check_start(body.start, rules)
    return {
        "hand": list(map(str, hand)),
        "longest": _written(longest_chain(hand, body.start, rules)),
        "heaviest": _written(heaviest_chain(hand, body.start, rules)),
    }


def _written(chain: Chain) -> dict[str, object]:
    return {
        "dominoes": list(map(str, chain.dominoes)),
        "spares": list(map(str, chain.spares)),
        "points": chain.points,
        "exact": chain.exact,
    }
