"""`mexican-train solve` finds a hand's best chains."""

from typing import Annotated

import typer

from mexican_train.cli.output import JsonFlag, PresetOption, RuleOptions, print_json, rules_of
from mexican_train.rules.options import LARGEST_SET
from mexican_train.solver.chains import Chain, heaviest_chain, longest_chain
from mexican_train.solver.hands import check_start, read_arguments

# Unless --rule says otherwise, a domino of any set is accepted.
ANY_SET = [f"set={LARGEST_SET}", "word_dominoes=true"]


def solve(
    tiles: Annotated[
        list[str], typer.Argument(metavar="TILE...", help="Your dominoes, such as 12-5 5-3.")
    ],
    start: Annotated[int, typer.Option("--from", metavar="END", help="The number to start from.")],
    preset: PresetOption = "classic",
    rule: RuleOptions = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the longest train in a hand, and the one that sheds most points."""
    rules = rules_of(preset, [*ANY_SET, *(rule or [])])
    hand = read_arguments(tiles, rules)
    check_start(start, rules)
    longest, heaviest = longest_chain(hand, start, rules), heaviest_chain(hand, start, rules)
    if as_json:
        print_json(
            {
                "longest": list(map(str, longest.dominoes)),
                "heaviest": list(map(str, heaviest.dominoes)),
                "exact": longest.exact and heaviest.exact,
            }
        )
    elif not longest.dominoes:
        print(f"No train can start: none of these dominoes has the number {start}.")
    elif longest.dominoes == heaviest.dominoes:
        print(_described("Longest, and most points", longest, heaviest.exact))
    else:
        print(_described("Longest", longest), _described("Most points", heaviest), sep="\n\n")


def _described(title: str, chain: Chain, exact: bool = True) -> str:
    length = len(chain.dominoes)
    lines = [
        f"{title}: {length} domino{'es' * (length != 1)}, "
        f"{chain.points} point{'s' * (chain.points != 1)}",
        f"  {' '.join(map(str, chain.dominoes))}",
        f"  Spare: {' '.join(map(str, chain.spares)) or 'none'}",
    ]
    if not (exact and chain.exact):
        lines.append("  This is the best found. The hand has too many trains to try them all.")
    return "\n".join(lines)
