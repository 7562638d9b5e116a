"""Each option and each corner, on top of Classic. The station is 6-6."""

import random
from collections import Counter

import pytest

from mexican_train import BadInputError, Game, IllegalMoveError
from mexican_train.rules.options import PRESETS
from tests.mixes import random_rules
from tests.rules.positions import deluxe, locomotives, play, random_game, rounds_of, targets
from tests.support import NAMES, game_of, record_of

STARTED = "0 plays 6-1 on 0, 1 plays 6-5 on 1"


@pytest.mark.parametrize(
    ("top", "sizes"),
    [
        (6, [7, 6, 5, 4, 4, 3, 3]),
        (9, [15, 12, 10, 7, 7, 5, 5]),
        (12, [15, 15, 15, 12, 12, 10, 10]),
        (15, [15, 15, 15, 15, 15, 12, 12]),
        (18, [15, 15, 15, 15, 15, 12, 12]),
    ],
)
def test_each_set_has_its_own_hand_sizes_and_a_round_for_every_double(top, sizes):
    games = [Game(NAMES[:players], {"set": top}) for players in range(2, 9)]
    assert [len(game.record()["rounds"][0]["hands"][0]) for game in games] == sizes
    assert (games[0].view()["station"], games[0].view()["round_count"]) == (top, top + 1)


def test_a_short_game_ends_after_its_rounds_from_the_top_double_down():
    game = random_game(2, {"set": 6, "rounds": 3}, seed=1)
    assert [played["station"] for played in rounds_of(game)] == [6, 5, 4]


@pytest.mark.parametrize("points", [0, 25, 50])
def test_the_double_blank_costs_what_the_house_says(points):
    game = game_of("6-6 6-1", "0-0 2-1", moves="0 plays 6-1 on 0", double_blank=points)
    assert game.scores == [[0, 3 + points]]


def test_a_station_that_is_set_out_is_in_neither_the_hands_nor_the_boneyard():
    game = Game(NAMES[:3], {"set": 6, "station": "placed"}, seed=1)
    deal, view = game.record()["rounds"][0], game.view()
    assert "6-6" not in [tile for pile in [*deal["hands"], deal["boneyard"]] for tile in pile]
    assert (view["station_draws"], view["hand_sizes"], view["boneyard"]) == ([], [6, 6, 6], 9)


def test_a_deal_that_holds_a_station_that_was_set_out_is_refused():
    with pytest.raises(BadInputError, match="6-6 is set out before the deal"):
        game_of("6-6 6-1", "6-5 5-4", station="placed")


@pytest.mark.parametrize("first_draw", ["rotates", "winner", "winner_alone"])
def test_with_the_station_set_out_the_first_turn_moves_one_seat_each_round(first_draw):
    game = random_game(3, {"set": 6, "station": "placed", "first_draw": first_draw}, seed=1)
    assert [played["station_placer"] for played in rounds_of(game)] == [0, 1, 2, 0, 1, 2, 0]
    assert [int(played["moves"][0][0]) for played in rounds_of(game)] == [0, 1, 2, 0, 1, 2, 0]


def test_with_the_station_set_out_the_first_player_counts_as_its_placer():
    game = game_of("1-2 3-3", "6-5 5-4", station="placed", starter="own_train")
    assert game.legal_moves == ["0 passes"]


@pytest.mark.parametrize(
    ("first_draw", "draws"),
    [("rotates", [1, 2, 0]), ("winner", [2, 0, 1]), ("winner_alone", [2, 2, 2])],
)
def test_the_house_says_who_draws_for_the_second_rounds_station(first_draw, draws):
    hands = "1-2 3-3", "4-4 5-4"
    record = record_of(*hands, "6-6 6-1", moves="2 plays 6-1 on 2", rounds=2, first_draw=first_draw)
    record["rounds"] += record_of(*hands, "6-6 6-1", boneyard="0-0 0-1 5-5")["rounds"]
    view = Game.from_record(record).view()
    assert (view["station_draws"], view["seat"]) == (draws, draws[-1])


@pytest.mark.parametrize(
    ("starter", "trains", "stuck"),
    [("ordinary", {"0", "mexican"}, "0 draws"), ("own_train", {"0"}, "0 passes")],
)
def test_the_starter_takes_an_ordinary_turn_or_only_starts_their_own_train(starter, trains, stuck):
    assert targets(game_of("6-6 6-1", "6-5 5-4", starter=starter)) == trains
    assert game_of("6-6 2-1", "6-5 5-4", starter=starter).legal_moves == [stuck]


def chain(*hands, **details):
    return game_of(*hands, opening="chain", **details)


LONG = "6-6 6-1 1-2 2-3 6-4", "6-5 5-4 4-3 0-0 5-5"


def test_a_chain_opening_is_laid_on_your_own_train_only():
    game = chain(*LONG)
    assert set(game.legal_moves) == {"0 plays 6-1 on 0", "0 plays 6-4 on 0"}
    assert play(game, "0 plays 6-1 on 0").legal_moves == ["0 plays 1-2 on 0", "0 stops"]


def test_a_chain_ends_by_itself_when_nothing_more_fits():
    assert chain(*LONG, moves="0 plays 6-1 on 0, 0 plays 1-2 on 0, 0 plays 2-3 on 0").to_move == 1


def test_a_chain_can_be_stopped_early_but_not_before_its_first_domino():
    with pytest.raises(IllegalMoveError, match="after one domino or more"):
        chain(*LONG, moves="0 stops")
    game = chain(*LONG, moves="0 plays 6-1 on 0, 0 stops")
    assert (game.to_move, locomotives(game)) == (1, [False, False])


def test_after_the_first_turn_it_is_one_domino_at_a_time_on_any_open_train():
    game = chain(*LONG, moves="0 plays 6-1 on 0, 0 stops, 1 plays 6-5 on 1, 1 stops")
    assert targets(game) == {"0", "mexican"}
    assert play(game, "0 plays 1-2 on 0").to_move == 1


def test_a_locomotive_opens_nothing_to_a_player_who_is_still_to_lay_a_chain():
    assert targets(chain("6-6 1-2 3-3", "6-5 5-4 4-2", moves="0 draws, 0 passes")) == {"1"}


def test_the_mexican_train_is_shown_closed_to_each_seat_until_its_own_chain_is_laid():
    game = chain("6-1 3-3 0-0", "6-6 6-5 1-1", "6-4 2-2 2-1", moves="1 plays 6-5 on 1")
    closures = [game.view(seat)["trains"][-1]["closed_because"] for seat in range(3)]
    assert closures == ["first_turn", None, "first_turn"]


def test_whoever_cannot_start_a_chain_draws_and_chains_on_if_the_domino_fits():
    game = chain("6-6 1-2 3-3", "6-5 5-4 4-2", boneyard="6-1", moves="0 draws")
    assert game.legal_moves == ["0 plays 6-1 on 0"]
    assert play(game, "0 plays 6-1 on 0").legal_moves == ["0 plays 1-2 on 0", "0 stops"]


def test_a_whole_hand_laid_on_the_opening_turn_ends_the_round():
    game = chain("6-6 6-1 1-2", "6-5 5-4 4-2", moves="0 plays 6-1 on 0, 0 plays 1-2 on 0")
    assert (game.finished, game.scores) == (True, [[0, 26]])


def test_a_double_at_a_chains_end_earns_nothing_and_opens_once_everyone_has_had_a_turn():
    hands = "6-6 6-1 1-1 6-2", "6-5 1-4 4-2 4-4", "6-3 2-2 5-5 0-0"
    game = chain(*hands, moves="0 plays 6-1 on 0, 0 plays 1-1 on 0")
    assert (game.view()["open_double"], game.legal_moves) == (None, ["1 plays 6-5 on 1"])
    view = play(game, "1 plays 6-5 on 1, 2 plays 6-3 on 2").view()
    assert (view["open_double"], view["legal"]) == ("0", ["0 draws"])


def test_a_double_that_ends_the_round_is_not_shown_as_waiting_for_a_cover():
    view = chain("6-6 6-1 1-1", "6-5 5-4 4-2", moves="0 plays 6-1 on 0, 0 plays 1-1 on 0").view(0)
    assert (view["finished"], view["pending_doubles"]) == (True, [])


def test_doubles_left_by_several_chains_are_covered_oldest_first():
    moves = "1 plays 6-5 on 1, 1 plays 5-5 on 1, 0 plays 6-1 on 0, 0 plays 1-1 on 0"
    view = chain("6-1 1-1 5-4 3-3", "6-6 6-5 5-5 1-4", moves=moves).view()
    assert (view["open_doubles"], view["legal"]) == (["1", "0"], ["1 draws"])


def test_wild_is_the_only_word_allowed_in_a_chain():
    game = deluxe("6-6 6-1 3-3 2-2", "6-5 wild skip 4-4", opening="chain", moves="0 plays 6-1 on 0")
    assert not any("skip" in move for move in game.legal_moves)
    wilds = [f"1 plays wild as 5-{far} on 1" for far in range(7)]
    assert play(game, "1 plays 6-5 on 1").legal_moves == [*wilds, "1 stops"]


def test_a_starter_held_to_their_own_train_chains_too_but_does_not_draw():
    assert chain(*LONG, starter="own_train", moves="0 plays 6-1 on 0").to_move == 0
    assert chain("6-6 1-2", "6-5 5-4", starter="own_train").legal_moves == ["0 passes"]


DOUBLE = f"{STARTED}, 0 plays 1-1 on 0"
COVERS = "6-6 6-1 1-1 1-2 6-3 4-4", "6-5 5-4 1-4 4-2 0-0 2-2"


@pytest.mark.parametrize(
    ("doubles", "trains"),
    [("cover", {"0"}), ("anywhere", {"0", "mexican"}), ("free", {"0", "mexican"})],
)
def test_the_house_says_where_the_move_after_a_double_may_go(doubles, trains):
    game = game_of(*COVERS, moves=DOUBLE, doubles=doubles)
    assert (game.to_move, targets(game)) == (0, trains)


@pytest.mark.parametrize(
    ("doubles", "open_double", "move"),
    [("anywhere", "0", "1 plays 1-4 on 0"), ("free", None, "1 plays 5-4 on 1")],
)
def test_a_double_left_uncovered_opens_unless_doubles_are_free(doubles, open_double, move):
    view = game_of(*COVERS, moves=f"{DOUBLE}, 0 plays 6-3 on mexican", doubles=doubles).view()
    assert (view["open_double"], view["legal"]) == (open_double, [move])


@pytest.mark.parametrize("doubles", ["anywhere", "free"])
def test_whoever_cannot_make_the_extra_move_draws_and_passes(doubles):
    game = game_of("6-6 6-1 1-1 4-4", "6-5 5-4 1-4 3-2", moves=DOUBLE, doubles=doubles)
    assert locomotives(play(game, "0 draws, 0 passes")) == [True, False]


def test_each_double_earns_a_move_and_those_left_uncovered_open_oldest_first():
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on mexican, 0 plays 5-5 on mexican, 0 plays 1-1 on 0"
    game = game_of("6-6 6-1 1-1 5-5 5-3 1-3", "6-5 5-4 1-4 3-2 4-4 2-2", doubles="anywhere")
    assert play(game, moves).view()["pending_doubles"] == ["mexican", "0"]
    game = game_of("6-6 6-1 1-1 5-5 3-3", "6-5 5-4 1-4 3-2 4-4", doubles="anywhere", moves=moves)
    view = play(game, "0 draws, 0 passes").view()
    assert (view["open_doubles"], view["legal"]) == (["mexican", "0"], ["1 plays 5-4 on mexican"])
    view = play(game, "1 plays 5-4 on mexican").view()
    assert (view["seat"], view["open_doubles"]) == (0, ["0"])


def ones_laid(last, **details):
    """Seat 0's chain has every 1 but the 5-1 and ends on the 1-1. Seat 1 then lays `last`."""
    own = ["6-1", "1-0", "0-2", "2-1", "1-3", "3-4", "4-1", "1-1"]
    moves = [f"0 plays {tile} on 0" for tile in own] + [f"1 plays {tile} on 1" for tile in last]
    theirs = "6-5 5-1 6-4 6-2 6-0 4-4 4-2 4-0 3-3 2-2"
    return chain(" ".join(["6-6", "6-3", *own]), theirs, moves=",".join(moves), **details)


def test_whether_a_double_is_dead_is_checked_again_after_every_play():
    game = ones_laid(["6-5"], doubles="anywhere")
    assert game.view()["pending_doubles"] == ["0"]
    view = play(game, "1 plays 5-1 on 1").view()
    assert (view["open_doubles"], view["legal"]) == ([], ["0 plays 6-3 on mexican"])


def test_a_dead_double_that_blocks_makes_everyone_draw_until_the_round_ends():
    game = ones_laid(["6-5", "5-1"], dead_double="blocks")
    while not game.finished:
        assert game.legal_moves in ([f"{game.to_move} draws"], [f"{game.to_move} passes"])
        game.play(game.legal_moves[0])
    assert (game.view(0)["boneyard"], game.view(0)["result"]["went_out"]) == (0, None)


def test_a_pass_straight_after_a_draw_is_not_idle():
    game = ones_laid(["6-5", "5-1"], dead_double="blocks")
    while not game.finished:
        game.play(game.legal_moves[0])
    assert game.view(0)["moves"][-4:] == ["1 draws", "1 passes", "0 passes", "1 passes"]


def last_double(**details):
    return game_of("6-6 6-1 1-1", "6-5 5-4 4-2", moves=DOUBLE, last_double="cover", **details)


def test_where_a_last_double_must_be_covered_you_draw_for_it_and_may_still_go_out():
    game = last_double(boneyard="1-3")
    assert game.legal_moves == ["0 draws"]
    assert play(game, "0 draws, 0 plays 1-3 on 0").scores == [[0, 15]]


def test_a_failed_draw_for_a_last_double_keeps_you_in_the_round():
    view = play(last_double(), "0 draws, 0 passes").view()
    assert (view["seat"], view["hand_sizes"], view["open_double"]) == (1, [1, 2], "0")


def test_you_are_out_on_a_last_double_that_needs_no_cover():
    assert last_double(doubles="free").finished


def test_you_are_out_on_a_last_double_when_the_boneyard_is_empty():
    mine = ["6-1", "1-2", "2-2"]
    others = "6-5 6-4 6-3 6-2 6-0 5-5 5-4 5-3 5-2 5-1 5-0 4-4 4-3 4-2 4-1 4-0 3-3 3-2 3-1 3-0 2-0"
    rest = [*others.split(), "1-1", "1-0", "0-0"]
    hands = [" ".join(["6-6", *mine]), *(" ".join(rest[n : n + 4]) for n in range(0, 24, 4))]
    moves = ",".join(f"0 plays {tile} on 0" for tile in mine)
    view = chain(*hands, moves=moves, last_double="cover").view(0)
    assert (view["boneyard"], view["result"]["went_out"]) == (0, 0)


def test_a_whole_hand_that_ends_on_a_double_in_a_chain_draws_for_it():
    moves = "0 plays 6-1 on 0, 0 plays 1-1 on 0"
    game = chain("6-6 6-1 1-1", "6-5 5-4 4-2", boneyard="1-3", moves=moves, last_double="cover")
    assert game.legal_moves == ["0 draws"]
    assert play(game, "0 draws, 0 plays 1-3 on 0").finished


def test_a_failed_draw_for_a_chains_last_double_ends_in_a_pass_and_a_locomotive():
    moves = "0 plays 6-1 on 0, 0 plays 1-1 on 0, 0 draws"
    game = chain("6-6 6-1 1-1", "6-5 5-4 4-2", moves=moves, last_double="cover")
    assert locomotives(play(game, "0 passes")) == [True, False]


@pytest.mark.parametrize(("off", "stays_on"), [("own_train", True), ("any_play", False)])
def test_the_house_says_whether_a_play_elsewhere_takes_your_locomotive_off(off, stays_on):
    moves = "0 draws, 0 passes, 1 plays 6-5 on 1, 0 draws, 0 plays 6-4 on mexican"
    game = game_of("6-6 1-2", "6-5 3-2", boneyard="0-0 6-4", moves=moves, locomotive_off=off)
    assert locomotives(game) == [stays_on, False]


@pytest.mark.parametrize(
    ("first", "trains"),
    [("off", {"0", "1", "mexican"}), ("starts", {"1", "mexican"}), ("all", {"1"})],
)
def test_the_house_says_where_you_may_play_before_your_own_train_is_started(first, trains):
    game = game_of("6-6 1-2", "6-5 3-2", moves="0 draws, 0 passes", own_train_first=first)
    assert targets(game) == trains


def test_you_cover_a_double_even_where_your_own_train_must_come_first():
    moves = "0 plays 6-1 on 0, 1 draws, 1 passes, 0 plays 1-1 on 0, 0 draws, 0 passes"
    hands = "6-6 6-1 1-1 3-3", "1-4 5-4 4-2 4-4"
    game = game_of(*hands, boneyard="0-0 2-2", moves=moves, own_train_first="all")
    assert game.legal_moves == ["1 plays 1-4 on 0"]


def test_starting_your_own_train_first_binds_wild_and_no_other_word():
    hands = "6-6 1-2 3-3", "wild skip 4-2"
    game = deluxe(*hands, moves="0 passes", own_train_first="all", mexican_opens="always")
    assert {move[-1] for move in game.legal_moves if "wild" in move} == {"1"}
    assert "1 plays skip on 0" in game.legal_moves


@pytest.mark.parametrize(
    ("opens", "trains"), [("always", {"0", "mexican"}), ("all_started", {"0"})]
)
def test_the_house_says_when_the_mexican_train_opens(opens, trains):
    assert targets(game_of("6-6 6-1", "6-5 5-4", mexican_opens=opens)) == trains


def test_word_dominoes_can_join_any_preset_or_leave_deluxe():
    def size(rules):
        view = Game(NAMES[:2], rules).view()
        return sum(view["hand_sizes"]) + view["boneyard"] + 1

    assert size({"preset": "traditional", "word_dominoes": True}) == 105
    assert size({"preset": "deluxe", "word_dominoes": False}) == 91


def random_mix(rng):
    """Mostly on small sets, which reach more corners."""
    players, top = rng.randint(2, 8), rng.choice([6, 6, 6, 9, 9, 9, 12, 15, 18])
    rules = random_rules(rng, players, preset=rng.choice(list(PRESETS)), set=top, rounds=2)
    return Game(NAMES[:players], rules, seed=rng.getrandbits(32))


def dominoes_at_the_end(game):
    view, deal = game.view(0), game.record()["rounds"][-1]
    trains = view["trains"]
    found = [f"{view['station']}-{view['station']}", *view["on_hub"], *view["out_of_play"]]
    found += [tile for hand in view["result"]["leftovers"] for tile in hand]
    found += [tile.split()[0] for train in trains for tile in train["tiles"] + train["waiting"]]
    found += deal["boneyard"][len(deal["boneyard"]) - view["boneyard"] :]
    return Counter(frozenset(tile.split("-")) for tile in found)


def whole_set(options):
    numbers = [str(number) for number in range(options["set"] + 1)]
    words = ["wild", "draw", "skip", "reverse", "trade", "twist", "derail"]
    numbered = Counter({frozenset((a, b)) for a in numbers for b in numbers})
    return numbered + Counter(frozenset([word]) for word in words * 2 * options["word_dominoes"])


@pytest.mark.parametrize("seed", range(5))
def test_any_accepted_mix_ends_keeps_every_domino_and_replays_from_its_record(seed):
    rng = random.Random(seed)
    for game in (random_mix(rng) for _ in range(25)):
        for _ in range(2000):
            if game.to_move is not None:
                game.play(rng.choice(game.legal_moves))
                continue
            assert dominoes_at_the_end(game) == whole_set(game.view(0)["options"])
            if game.finished:
                break
            game.deal()
        assert game.finished, game.record()["rules"]
        assert Game.from_record(game.record()).view(0) == game.view(0)
