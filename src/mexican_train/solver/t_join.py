"""A minimum T-join: the cheapest edges to remove so that the odd vertices become even.

1. Find the shortest path between every two odd numbers, by Bellman-Ford with a queue.
2. Pair the odd numbers off at the least total cost, by dynamic programming over subsets.
3. Remove the paths between the pairs. An edge that two of them share stays.

A chain has a free end, so one odd number is left unpaired. Sets are held as bit masks.
"""

from collections.abc import Mapping
from typing import NamedTuple

from mexican_train.rules.dominoes import Domino

IMPOSSIBLE = 1 << 60

# A path is its cost, the bit of the number that it reaches, and the bits of its dominoes.
_Path = tuple[int, int, int]


class TJoin(NamedTuple):
    cost: int
    left_out: frozenset[Domino]
    steps: int  # This is a rough measure of the work done, for the search's limit.


def minimum_t_join(costs: Mapping[Domino, int], odd: Mapping[int, int]) -> TJoin:
    """`odd` has each odd number, with the cost of leaving it unpaired as the chain's end."""
    paths = _shortest_paths(costs, list(odd))
    ending = list(odd.values())
    memo = {0: (0, 0)}

    def pair_off(unpaired: int) -> tuple[int, int]:
        """The least cost of pairing these odd numbers, and the dominoes that it takes."""
        first = (unpaired & -unpaired).bit_length() - 1
        rest = unpaired & (unpaired - 1)
        least, chosen = IMPOSSIBLE, 0
        if unpaired.bit_count() % 2:
            least, chosen = memo.get(rest) or pair_off(rest)
            least += ending[first]
        for cost, partner, path in paths[first]:
            if rest & partner:
                if cost >= least:
                    break
                more, others = memo.get(rest ^ partner) or pair_off(rest ^ partner)
                if cost + more < least:
                    least, chosen = cost + more, path ^ others
        memo[unpaired] = least, chosen
        return least, chosen

    cost, chosen = pair_off((1 << len(odd)) - 1)
    left_out = frozenset(domino for bit, domino in enumerate(costs) if chosen >> bit & 1)
    return TJoin(cost, left_out, len(memo) + len(costs) * len(odd) // 4)


def _shortest_paths(costs: Mapping[Domino, int], numbers: list[int]) -> list[list[_Path]]:
    """The shortest paths from each of `numbers` to those after it, cheapest first."""
    links: dict[int, list[_Path]] = {number: [] for number in numbers}
    for bit, ((high, low), cost) in enumerate(costs.items()):
        links.setdefault(high, []).append((cost, low, 1 << bit))
        links.setdefault(low, []).append((cost, high, 1 << bit))
    paths = []
    for place, source in enumerate(numbers):
        distance, path = {source: 0}, {source: 0}
        reached = [source]
        for number in reached:  # A number is queued again whenever it is reached more cheaply.
            so_far = distance[number]
            for cost, other, bit in links[number]:
                if so_far + cost < distance.get(other, IMPOSSIBLE):
                    distance[other], path[other] = so_far + cost, path[number] | bit
                    reached.append(other)
        later = enumerate(numbers[place + 1 :], start=place + 1)
        paths.append(sorted((distance[n], 1 << at, path[n]) for at, n in later if n in path))
    return paths
