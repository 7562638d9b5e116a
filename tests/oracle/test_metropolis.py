"""Deals that are weighed by the others' moves, against exact enumeration.

The others are taken to play at random, since the chance of such a move is easy to state.
"""

from collections import Counter
from itertools import islice

import pytest

from mexican_train.oracle.dealer import Dealer
from mexican_train.oracle.evidence import read_evidence
from mexican_train.rules.dominoes import Word
from mexican_train.rules.legality import legal_moves
from mexican_train.rules.moves import Play, read_move, tile_of
from mexican_train.rules.options import read_rules
from tests.oracle.enumeration import count_unseen, exact_deals
from tests.oracle.players import points_dealt, style_with
from tests.support import game_of, random_turns

AT_RANDOM = style_with()


def chance_at_random(public, move, hand):
    """All the uses of a word count as one choice, and a Wild as none in the middle of a chain."""
    if not tile_of(move):
        return 1
    plays = [play for play in legal_moves(public, hand) if tile_of(play)]
    words = {tile_of(play) for play in plays if isinstance(tile_of(play), Word)}
    numbered = [play for play in plays if tile_of(play) not in words]
    return 1 / max(len(numbered) + len(words) * (public.phase != "chaining"), 1)


def exact_points(view):
    """The chance that each other seat holds each number of points."""
    (deals, _), rules, chances = exact_deals(view, chance_at_random), read_rules(view["rules"]), {}
    total = deals.total()
    for hands, weight in deals.items():
        for seat, hand in enumerate(hands):
            if weight and seat != view["seat"]:
                key = seat, sum(map(rules.points, hand))
                chances[key] = chances.get(key, 0) + weight / total
    return chances


def sampled_points(view):
    """The seat is made to go out at once, so the others' scores are the hands that were dealt."""
    evidence = read_evidence(view)
    play = next(move for move in evidence.legal if isinstance(move, Play))
    evidence.public.hand_sizes[evidence.seat] = 1
    dealer = Dealer(evidence, seed=1)
    dealer.assume(dict.fromkeys(evidence.others, AT_RANDOM))
    scores = points_dealt(dealer, play, evidence.public.players, 200, 100)
    counts = Counter(
        (seat, points) for seat in evidence.others for points in scores[:, seat].tolist()
    )
    return {key: count / len(scores) for key, count in counts.items()}


def assert_matches_enumeration(view):
    """The tolerance allows for slow mixing after two Derails. Most positions are far closer."""
    exact, sampled = exact_points(view), sampled_points(view)
    assert sampled.keys() <= exact.keys()
    assert dict.fromkeys(exact, 0) | sampled == pytest.approx(exact, abs=0.04)


def late_views(rules, most_unseen):
    """From each of some random rounds, the first view that is small enough to enumerate."""
    for seed in range(40):
        for game in random_turns(3, {"set": 6, **rules}, seed):
            view = game.view()
            unseen_picks = "".join(view["moves"]).count("?")
            can_lay = any(isinstance(read_move(move), Play) for move in view["legal"])
            if 4 <= count_unseen(view) <= most_unseen and unseen_picks <= 2 and can_lay:
                yield view
                break


@pytest.mark.parametrize(
    ("rules", "most_unseen"),
    [
        ({"hand_size": 6}, 6),
        ({"preset": "traditional", "hand_size": 8}, 5),
        ({"preset": "deluxe", "hand_size": 14}, 4),
    ],
    ids=["classic", "traditional", "deluxe"],
)
def test_hands_come_up_as_often_as_they_explain_every_move_of_a_round(rules, most_unseen):
    views = list(islice(late_views(rules, most_unseen), 6))
    assert len(views) == 6
    for view in views:
        assert_matches_enumeration(view)


def test_a_player_who_stopped_is_always_dealt_a_domino_to_go_on_with():
    moves = "0 plays 6-1 on 0, 0 stops"
    assert_matches_enumeration(
        game_of("6-1 1-2", "6-5 1-3", preset="traditional", moves=moves).view()
    )


def test_a_hand_with_both_copies_of_a_word_is_not_counted_twice():
    """Ada has played a Wild, and is left with 50 points only if she holds the other."""
    rules = {"preset": "deluxe", "station": "placed"}
    view = game_of("wild 3-2", "6-5 4-4", moves="0 plays wild as 6-1 on 0", **rules).view()
    assert sampled_points(view)[0, 50] == pytest.approx(exact_points(view)[0, 50], rel=0.2)
