"""The cheapest dominoes to leave out, so that each number but the last is met in pairs."""

from collections.abc import Mapping
from typing import NamedTuple

from mexican_train.rules.dominoes import Domino

IMPOSSIBLE = 1 << 60

_Route = tuple[int, int, int]  # Its cost, the bit of the number it reaches, and its dominoes' bits.


class Repair(NamedTuple):
    cost: int
    left_out: frozenset[Domino]
    steps: int


def cheapest_repair(costs: Mapping[Domino, int], odd: Mapping[int, int]) -> Repair:
    """Joins all but one of the `odd` numbers in pairs, by the cheapest routes: a minimum T-join.

    The chain ends on the one left over, and `odd` says what it costs to end on each.
    """
    routes = _routes(costs, list(odd))
    ending = list(odd.values())
    known = {0: (0, 0)}

    def pair_off(waiting: int) -> tuple[int, int]:
        first = (waiting & -waiting).bit_length() - 1
        rest = waiting & (waiting - 1)
        least, chosen = IMPOSSIBLE, 0
        if waiting.bit_count() % 2:
            least, chosen = known.get(rest) or pair_off(rest)
            least += ending[first]
        for cost, partner, route in routes[first]:
            if rest & partner:
                if cost >= least:
                    break
                more, others = known.get(rest ^ partner) or pair_off(rest ^ partner)
                if cost + more < least:
                    least, chosen = cost + more, route ^ others
        known[waiting] = least, chosen
        return least, chosen

    cost, chosen = pair_off((1 << len(odd)) - 1)
    left_out = frozenset(domino for bit, domino in enumerate(costs) if chosen >> bit & 1)
    return Repair(cost, left_out, len(known) + len(costs) * len(odd) // 4)


def _routes(costs: Mapping[Domino, int], numbers: list[int]) -> list[list[_Route]]:
    """From each of `numbers` to those after it, cheapest first."""
    links: dict[int, list[_Route]] = {number: [] for number in numbers}
    for bit, ((high, low), cost) in enumerate(costs.items()):
        links.setdefault(high, []).append((cost, low, 1 << bit))
        links.setdefault(low, []).append((cost, high, 1 << bit))
    routes = []
    for place, source in enumerate(numbers):
        distance, route = {source: 0}, {source: 0}
        reached = [source]
        for number in reached:  # A number comes round again whenever it is reached more cheaply.
            so_far = distance[number]
            for cost, other, bit in links[number]:
                if so_far + cost < distance.get(other, IMPOSSIBLE):
                    distance[other], route[other] = so_far + cost, route[number] | bit
                    reached.append(other)
        later = enumerate(numbers[place + 1 :], start=place + 1)
        routes.append(sorted((distance[n], 1 << at, route[n]) for at, n in later if n in route))
    return routes
