"""The names of what the two networks are told.

The names are stored with the weights, so after a change to them the kernel refuses to load until
the networks have been trained again. Rename an input whenever its meaning changes.

A *spare* is a numbered domino that is in a hand but not in its chain. A domino is *unseen* if it is
in another hand or the boneyard. The *leader* is the other player with the fewest dominoes.
`policies/signs.py` says what it is to *lack* a number, and to *shun* one.
"""

from typing import NamedTuple


class RulesInputs(NamedTuple):
    """The rules, and what is the same for every seat."""

    players: int
    top_number: int
    blank_points: int
    double_blank_points: int
    doubles_twice: int
    word_dominoes: int
    any_play_closes: int
    doubles_free: int
    doubles_anywhere: int
    dead_double_blocks: int
    cover_last_double: int
    draw_until_play: int
    in_opening: int
    mexican_closed: int
    boneyard_size: int
    inverse_boneyard_size: int
    double_is_open: int
    locomotives_on: int


class HandInputs(NamedTuple):
    """One hand, and how it meets the table. A *shared* train is an open one that isn't its own."""

    inverse_hand_size: int
    chain_size: int
    spares: int
    words: int
    chain_points: int
    spare_points: int
    word_points: int
    chain_doubles: int
    chain_ends_in_double: int
    chain_loops: int  # how often it comes back to a number
    next_links_points: int
    last_links_points: int
    points_too_late: int  # in the links that can't be laid before the leader could go out
    points_too_late_after_spares: int
    heaviest_spare: int
    unseen_for_heaviest_spare: int
    spare_doubles: int
    lone_spare_doubles: int  # which no other spare could cover
    numbers_held: int
    numbers_on_spares: int
    numbers_on_spares_and_chain: int
    unseen_with_spare_numbers: int
    unseen_for_hardest_spare: int
    points_at_risk: int  # the spares' points, each divided by how many unseen dominoes match it
    doubles_a_spare_covers: int  # These three count the unseen doubles.
    doubles_only_the_chain_covers: int
    doubles_nothing_covers: int
    spares_that_fit: int
    heaviest_spare_that_fits: int
    closed_trains_that_spares_fit: int
    spare_numbers_others_shun: int
    others_shun_mexican_end: int
    shared_trains_that_fit: int
    last_link_fits: int
    unseen_with_mexican_end: int
    bridges_from_mexican_end: int  # unseen dominoes that lead from there to a spare
    unseen_with_chains_end: int
    bridges_from_chains_end: int
    fits_on_own_train: int
    locomotive_on: int


class TableInputs(NamedTuple):
    """What all of the planner's moves share."""

    out_bonus: int
    chain_size_before: int
    leaders_hand_size: int
    inverse_leaders_hand_size: int
    leaders_locomotive_on: int
    numbers_leader_shuns: int
    leaders_run: int  # of plays on their own train
    mean_other_run: int
    inverse_smallest_unstuck_hand: int  # among the others whose locomotives are off
    mean_other_hand: int
    next_players_hand_size: int
    next_players_locomotive_on: int


class MoveInputs(NamedTuple):
    """One of the planner's moves. For a word, all but the first three are 0."""

    points: int
    is_wild: int
    is_other_word: int
    on_own_train: int
    on_anothers_train: int
    is_double: int
    held_with_far: int
    spares_with_far: int
    heaviest_spare_with_far: int
    holds_far_double: int
    far_double_unseen: int
    unseen_with_far: int
    unseen_with_near: int
    other_trains_it_fits: int
    owners_hand_size: int
    owner_lacks_far: int
    owner_lacks_near: int
    on_next_players_train: int
    others_lack_far: int
    others_shun_far: int
    others_shun_near: int
    leader_lacks_far: int
    leader_shuns_far: int
    leader_shuns_near: int
    next_player_shuns_far: int


class SeatInputs(NamedTuple):
    """A seat whose outcome is estimated. `styles.py` explains its pace and its burden."""

    pace: int
    burden: int
    turns_to_wait: int
    words_waiting: int
    covers_open_double: int
    others_pace: int
    others_hand_size: int
    others_spares: int
    double_blank_unseen: int


class RivalInputs(NamedTuple):
    """Another seat, which is near to going out."""

    hand_size: int
    inverse_hand_size: int
    outside_chain: int
    inverse_outside_chain: int
    words: int
    locomotive_on: int
    plays: int  # on its own train and the Mexican Train
    pace: int
    moves_sooner: int


RIVALS = 2


def _names(**groups: tuple[str, ...]) -> list[str]:
    return [f"{group}.{name}" for group, names in groups.items() for name in names]


# The inputs that several evaluations share come first, so that they are summed only once.
PLANNER_INPUTS = _names(
    rules=RulesInputs._fields,
    table=TableInputs._fields,
    hand_after=HandInputs._fields,
    move=MoveInputs._fields,
)
VALUE_INPUTS = _names(
    rules=RulesInputs._fields,
    hand=HandInputs._fields,
    seat=SeatInputs._fields,
    **{f"rival{place}": RivalInputs._fields for place in range(RIVALS)},
)
RULES_SIZE, HAND_SIZE = len(RulesInputs._fields), len(HandInputs._fields)
TABLE_SIZE, SEAT_SIZE = len(TableInputs._fields), len(SeatInputs._fields)
RIVAL_SIZE = len(RivalInputs._fields)
PLANNER_SIZE, VALUE_SIZE = len(PLANNER_INPUTS), len(VALUE_INPUTS)
MAX_INPUTS = max(PLANNER_SIZE, VALUE_SIZE)
