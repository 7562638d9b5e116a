"""Exact chances by counting deals. It knows the rules, and nothing of proofs or slots."""

from collections import Counter
from itertools import combinations

from mexican_train.rules.dominoes import read_domino
from mexican_train.rules.legality import legal_moves
from mexican_train.rules.moves import Draw, Play, read_move
from mexican_train.rules.options import read_rules
from mexican_train.rules.public import PublicRound


def exact_holds(view):
    public, moves = _opening(view), [read_move(text) for text in view["moves"]]
    for move in moves:
        public.advance(move)
    own = {read_domino(text) for text in view["hand"]}
    unseen = set(public.rules.dominoes) - public.layout.on_table - own
    others = [seat for seat in range(public.players) if seat != view["seat"]]
    deals = {(): 1}
    for seat in others:
        hands = _final_hands(view, moves, seat, unseen)
        deals = {
            (*held, hand): count * ways
            for held, count in deals.items()
            for hand, ways in hands.items()
            if all(hand.isdisjoint(other) for other in held)
        }
    total = sum(deals.values())
    return {
        str(seat): {
            str(domino): sum(n for held, n in deals.items() if domino in held[place]) / total
            for domino in unseen
        }
        for place, seat in enumerate(others)
    }


def _opening(view):
    rules, players = read_rules(view["rules"]), len(view["players"])
    return PublicRound(rules, players, view["round"], view["station_draws"], view["station_placer"])


def _final_hands(view, moves, seat, unseen):
    """Every hand that the seat could hold now, with the number of legal ways to it."""
    public = _opening(view)
    to_play = {m.domino.in_hand for m in moves if isinstance(m, Play) and m.seat == seat}
    hands = Counter(map(frozenset, combinations(unseen | to_play, public.hand_sizes[seat])))
    for move in moves:
        if move.seat == seat:
            before, hands = hands, Counter()
            for hand, ways in before.items():
                if move in legal_moves(public, list(hand)):
                    hands.update(dict.fromkeys(_after(move, hand, unseen | to_play), ways))
            to_play -= {move.domino.in_hand} if isinstance(move, Play) else set()
        public.advance(move)
    return hands


def _after(move, hand, drawable):
    if isinstance(move, Draw):
        return [hand | {domino} for domino in drawable - hand]
    return [hand - {move.domino.in_hand}] if isinstance(move, Play) else [hand]
