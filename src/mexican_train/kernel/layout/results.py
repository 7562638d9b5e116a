"""How a play-out ended. It has a pair of whole numbers for each seat, in UNITs.

If it was cut short, they are the value network's estimates. A chance is then never 0 or 1.
"""

POINTS, OUT, RESULT_SIZE = range(3)  # the points left in its hand, and its chance of going out

# Whole numbers have the same sum in any order. Every number up to 8 divides this one, so a mean
# over the other players is whole too.
UNIT = 840
NO_HORIZON = 1 << 30  # in place of a number of turns, for a play-out that goes on to the end
