"""Where everything lies in the one flat array that holds a round, and how moves are coded.

A set of dominoes is a row of masks: bit b of row a says that a-b is in it, and so does bit a of
row b. Trains are numbered by seat, and the Mexican Train comes after the last seat.
"""

from itertools import accumulate

SEATS = 8
TRAINS = SEATS + 1
NUMBERS = 19
DOMINOES = NUMBERS * (NUMBERS + 1) // 2
ROW = 20
MAX_MOVES = TRAINS * NUMBERS
MAX_CHAIN = 48

# One cell each.
(
    RANDOM,  # the generator's state
    PLAYERS,
    TOP,  # the set's highest number
    BLANK_POINTS,  # what the 0-0 costs
    TURN,  # the seat to move, or OVER
    DIRECTION,
    HAS_DRAWN,
    IDLE_PASSES,
    LOCOMOTIVES,  # a mask of trains
    OPEN_DOUBLES,  # a mask of trains
    BONEYARD_SIZE,
    PLANNED,  # a mask of the seats whose chain is up to date
    _CELLS,
) = range(13)

(
    ENDS,
    HAND_SIZES,
    UNPLAYED,  # the set of dominoes not on the table
    HANDS,  # a set for each seat
    KEPT,  # for each seat, the set of dominoes in its chain
    CHAIN_SIZES,
    CHAINS,  # for each seat, the far numbers of its chain, last first
    BONEYARD,  # coded dominoes, the next to be drawn last
    POSITION_SIZE,  # all that follows is scratch space
) = accumulate(
    (_CELLS, TRAINS, SEATS, ROW, SEATS * ROW, SEATS * ROW, SEATS, SEATS * MAX_CHAIN, DOMINOES)
)

MOVES, PATH, UNTRIED, STATE_SIZE = accumulate(
    (POSITION_SIZE, MAX_MOVES, MAX_CHAIN + 1, MAX_CHAIN + 1)
)

OVER = -1

# A domino is coded as one number << FIELD | the other. A play is its train << FIELD | the far
# number. Every other kind of move has a code of DRAW or more.
FIELD = 5
FIELD_MASK = (1 << FIELD) - 1
DRAW = 1 << 2 * FIELD
PASS = 2 << 2 * FIELD
