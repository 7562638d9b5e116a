"""The state of a round, which is one flat array of 64-bit integers.

It has three parts. The *position* is what a play-out copies. Scratch space comes next. A round that
uses a network also needs the last part, and the whole array is then called a *workspace*.

Functions that take `has_options` can be compiled for Classic alone. When it is false, every test
of an option falls away, and the fields that are marked as for house rules are left alone.
"""

from mexican_train.kernel.layout.arrays import Layout
from mexican_train.kernel.layout.codes import (
    MAX_DOMINOES,
    MAX_SEATS,
    MAX_TRAINS,
    NUMBERS,
    SET_SIZE,
    WORD_KINDS,
)
from mexican_train.kernel.layout.inputs import MAX_INPUTS, PLANNER_SIZE, VALUE_SIZE
from mexican_train.kernel.layout.network import ROW_CELLS, cells_for
from mexican_train.kernel.layout.results import RESULT_SIZE
from mexican_train.kernel.layout.styles import STYLE_SIZE

# The most moves that a seat can have: a domino or a Wild to each number on each train, a Trade of
# each domino with each seat, and a Draw, a Skip and a Twist on each train.
MAX_MOVES = 2 * MAX_TRAINS * NUMBERS + MAX_SEATS * MAX_DOMINOES + 3 * MAX_TRAINS
MAX_CANDIDATES = MAX_TRAINS * NUMBERS + WORD_KINDS  # A policy weighs only one use of each word.

# The limits of `policies/chain_search.py`. Only a hand far larger than usual reaches the first two.
MAX_CHAIN = 48
MAX_LINKS = 62  # the dominoes of a hand that it looks at, so that a mask of them fits in a cell
FORK_SIZE = 5  # the cells that it saves in order to backtrack
VISITED_SIZE, MEMO_ENTRIES = 64, 4096  # hash tables, whose sizes must be powers of two
MEMO_ENTRY_SIZE = 3  # a cell for the hand's hash, and two for its chain

CACHE_LINE = 8  # cells

LAYOUT = Layout()
_field = LAYOUT.field

RNG_STATE = _field()
CHAINS_KNOWN = _field()  # a mask of the seats whose chain is up to date

# What every player can see.
PUBLIC_START = LAYOUT.size
PLAYERS = _field()
TOP_NUMBER = _field()  # the highest number in the set
DOUBLE_BLANK_POINTS = _field()  # what the 0-0 costs
BLANK_POINTS = _field()  # what the blank half of any other domino costs
DOUBLES_TWICE = _field()  # 1 if a double costs twice its pips, and otherwise 0
OUT_BONUS = _field()
OPTIONS = _field()
TURN = _field()  # the seat to move, or OVER
DIRECTION = _field()  # 1 or -1
HAS_DRAWN = _field()
IDLE_PASSES = _field()  # passes in a row that changed nothing, which end a blocked round
LOCOMOTIVES = _field()  # a mask of the trains that have one on, and so are open to all
OPEN_DOUBLES = _field()  # a queue of the trains whose doubles must be covered now
BONEYARD_SIZE = _field()
# From here down to WAITING_WORDS is only for house rules.
PENDING_DOUBLES = _field()  # a queue of the trains whose doubles must be covered after this turn
TURNS_TAKEN = _field()
HAS_LAID = _field()  # whether a domino has been played in this turn
STARTING = _field()  # whether the starter must now start their own train
JUST_DREW = _field()  # a mask of the seat whose draw was the last move
STARTED = _field()  # a mask of the trains that have a domino
LONGER_THAN_ONE = _field()  # a mask of the trains that have at least two
WILDS_UNPLAYED = _field()
LAST_NEARS = _field(MAX_TRAINS)  # the near number of each train's last domino, for Twist
WAITING_WORDS = _field(MAX_SEATS)  # for each seat, a queue of the Draws and Skips aimed at it
ENDS = _field(MAX_TRAINS)  # the number that each train needs next
HAND_SIZES = _field(MAX_SEATS)
UNPLAYED = _field(SET_SIZE)  # the set of numbered dominoes that aren't on the table
SIGNS = _field(MAX_SEATS)  # what each seat's moves suggest, as `policies/signs.py` keeps it
PUBLIC_SIZE = LAYOUT.size - PUBLIC_START

# What is private. Each field but the last has an entry for every seat.
HANDS = _field(MAX_SEATS * SET_SIZE)
CHAIN_SETS = _field(MAX_SEATS * SET_SIZE)  # the set of dominoes that it keeps for its own train
POLICIES = _field(MAX_SEATS)
STYLES = _field(MAX_SEATS * STYLE_SIZE)
CHAIN_SIZES = _field(MAX_SEATS)
CHAINS = _field(MAX_SEATS * MAX_CHAIN)  # the far numbers of its chain, last first
BONEYARD = _field(MAX_DOMINOES)  # dominoes' codes, which are drawn from the end
POSITION_SIZE = LAYOUT.size

# Scratch space for Trade and Derail.
PICKS_GIVEN = _field()  # set by a caller that fills PICKS itself, instead of leaving it to chance
PICKS = _field(MAX_SEATS)  # the dominoes that are taken
# For the chain search.
LINKS = _field(MAX_LINKS)  # for each domino in the hand, `value << NUMBER_BITS | near ^ far`
TOUCHING = _field(NUMBERS)  # for each number, a mask of the links that have it
PATH = _field(MAX_CHAIN)  # the far numbers of the chain so far
FORKS = _field(FORK_SIZE * (MAX_CHAIN + 1))  # a stack of the branches still to try
VISITED = _field(VISITED_SIZE)
TRIAL_CHAIN = _field(MAX_CHAIN)  # the chain that a move would leave
TRIAL_CHAIN_SET = _field(SET_SIZE)
# For choosing a move.
RATINGS = _field(MAX_CANDIDATES)  # how good the policy thinks each of MOVES is
NETWORK_INPUTS = _field(MAX_INPUTS)
MOVES = _field(MAX_MOVES)
RESULTS = _field(MAX_SEATS * RESULT_SIZE)  # of the last play-out
STATE_SIZE = LAYOUT.size

# The networks' part.
LAYOUT.align(CACHE_LINE)
SHARED_SUMS = _field(ROW_CELLS)
PLANNER_WEIGHTS = _field(cells_for(PLANNER_SIZE))
LAYOUT.align(CACHE_LINE)
VALUE_WEIGHTS = _field(cells_for(VALUE_SIZE))
MEMO = _field(MEMO_ENTRIES * MEMO_ENTRY_SIZE)  # chains that have been found already
LAYOUT.align(CACHE_LINE)
WORKSPACE_SIZE = LAYOUT.size
