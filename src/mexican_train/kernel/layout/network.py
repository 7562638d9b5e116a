"""The shape of the two networks: the planner's, which rates a move, and the value network, which
estimates how the round will end for a seat.

Each is a multilayer perceptron. A layer's weights are a row of biases, and then a row for each of
its inputs, with a column for each of its units. The layers lie one after another, as 32-bit floats.
"""

from itertools import pairwise

# The sizes are judgments. They are small because a play-out uses a network a dozen times or more.
FIRST_UNITS, SECOND_UNITS = 96, 32
OUTPUTS = 2  # The planner uses only the first.
ROW_CELLS = FIRST_UNITS // 2  # for a row of the first layer. A cell holds two floats.

# Ratings are whole numbers, so the planner's output, which is in pips, is multiplied by this.
RATING_PER_PIP = 256


def layer_shapes(inputs: int) -> list[tuple[int, int]]:
    sizes = inputs, FIRST_UNITS, SECOND_UNITS, OUTPUTS
    return [(rows + 1, columns) for rows, columns in pairwise(sizes)]


def cells_for(inputs: int) -> int:
    return sum(rows * columns for rows, columns in layer_shapes(inputs)) // 2
