"""The reasons that earlier releases stored in reviews. The Oracle no longer gives them.

They stay here so that the page's catalog keeps their codes. Each merit is written twice, with the
same values. The code that ends in `.better` sets it against the move that was played, and a replay
swaps that ending for `.it` when it shows the better move.
"""

from typing import NamedTuple

from mexican_train.rules.messages import Message


class Merit(NamedTuple):
    of_it: Message
    of_the_better_move: Message


def broke_a_chain(chain: int) -> Message:
    return Message(
        "fault.broke_chain", "Your move broke a chain of {chain} for your own train.", chain=chain
    )


def had_no_cover() -> Message:
    return Message("fault.no_cover", "You had nothing to cover that double with.")


def always_goes_out() -> Merit:
    return Merit(
        Message("merit.always_out.it", "It lets you go out every time that it is tried."),
        Message(
            "merit.always_out.better",
            "The better move lets you go out every time that it is tried.",
        ),
    )


def goes_out_more_often(percent: int) -> Merit:
    return Merit(
        Message(
            "merit.out_more_often.it",
            "It lets you go out more often: {percent}% of the time.",
            percent=percent,
        ),
        Message(
            "merit.out_more_often.better",
            "The better move lets you go out more often: {percent}% of the time.",
            percent=percent,
        ),
    )


def leaves_a_chain(chain: int) -> Merit:
    return Merit(
        Message(
            "merit.chain.it", "It leaves you a chain of {chain} for your own train.", chain=chain
        ),
        Message(
            "merit.chain.better",
            "The better move leaves you a chain of {chain} for your own train.",
            chain=chain,
        ),
    )


def takes_locomotive_off() -> Merit:
    return Merit(
        Message(
            "merit.locomotive_off.it",
            "It takes your locomotive off, so the others can't play on your train.",
        ),
        Message(
            "merit.locomotive_off.better",
            "The better move takes your locomotive off, so the others can't play on your train.",
        ),
    )


def takes_marker_off() -> Merit:
    return Merit(
        Message(
            "merit.marker_off.it",
            "It takes your marker off, so the others can't play on your train.",
        ),
        Message(
            "merit.marker_off.better",
            "The better move takes your marker off, so the others can't play on your train.",
        ),
    )


def sheds_a_spare(chain: int) -> Merit:
    return Merit(
        Message(
            "merit.spare.it",
            "It sheds a domino that your chain of {chain} doesn't need.",
            chain=chain,
        ),
        Message(
            "merit.spare.better",
            "The better move sheds a domino that your chain of {chain} doesn't need.",
            chain=chain,
        ),
    )


def follows_up_a_double() -> Merit:
    return Merit(
        Message(
            "merit.double.it",
            "It is a double that you can follow up, so two dominoes go in one turn.",
        ),
        Message(
            "merit.double.better",
            "The better move is a double that you can follow up, so two dominoes go in one turn.",
        ),
    )


def sheds_pips(pips: int) -> Merit:
    return Merit(
        Message("merit.pips.it", "It sheds {pips} pips.", pips=pips),
        Message(
            "merit.pips.better",
            "The better move sheds {pips} pips.",
            pips=pips,
        ),
    )


def sheds_points(points: int) -> Merit:
    return Merit(
        Message(
            "merit.points.it",
            "It sheds {points} points.",
            points=points,
        ),
        Message(
            "merit.points.better",
            "The better move sheds {points} points.",
            points=points,
        ),
    )


def sheds_pips_in_time(pips: int, name: str, left: int) -> Merit:
    return Merit(
        Message(
            "merit.pips_in_time.it",
            "It sheds {pips} pips now, while {name} is down to {left}.",
            pips=pips,
            name=name,
            left=left,
        ),
        Message(
            "merit.pips_in_time.better",
            "The better move sheds {pips} pips now, while {name} is down to {left}.",
            pips=pips,
            name=name,
            left=left,
        ),
    )


def sheds_points_in_time(points: int, name: str, left: int) -> Merit:
    return Merit(
        Message(
            "merit.points_in_time.it",
            "It sheds {points} points now, while {name} is down to {left}.",
            points=points,
            name=name,
            left=left,
        ),
        Message(
            "merit.points_in_time.better",
            "The better move sheds {points} points now, while {name} is down to {left}.",
            points=points,
            name=name,
            left=left,
        ),
    )


def saves_a_word(word: str) -> Merit:
    return Merit(
        Message(
            "merit.saves_word.it",
            "It saves your {word} for a turn when nothing else fits.",
            word=word,
        ),
        Message(
            "merit.saves_word.better",
            "The better move saves your {word} for a turn when nothing else fits.",
            word=word,
        ),
    )
