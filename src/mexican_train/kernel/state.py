"""Where everything lies in the one flat array that holds a round, and how moves are coded.

A set of dominoes is a row of masks: bit b of row a says that a-b is in it, and so does bit a of
row b. One more cell counts its word dominoes, in two bits for each word. Trains are numbered by
seat, and the Mexican Train comes after the last seat.

Functions that take `house` are compiled twice over. When it is false, every test of an option
falls away, and the cells marked as for house rules are left alone.
"""

from itertools import accumulate

SEATS = 8
TRAINS = SEATS + 1
NUMBERS = 19
WILD, DRAW_WORD, SKIP, REVERSE, TRADE, TWIST, DERAIL, WORD_KINDS = range(8)
DOMINOES = NUMBERS * (NUMBERS + 1) // 2 + 2 * WORD_KINDS
WORDS = NUMBERS  # the cell of a set that counts its words
ROW = NUMBERS + 1
MAX_MOVES = 2 * TRAINS * NUMBERS + SEATS * DOMINOES + 3 * TRAINS
MAX_CHAIN = 48
MAX_LINKS = 62  # of a hand, that a chain is sought among
FORK_SIZE, VISITED_SIZE = 5, 64
MEMO_ENTRIES, MEMO_ENTRY_SIZE = 4096, 3
MAX_CANDIDATES = TRAINS * NUMBERS + WORD_KINDS

# The ways in which a seat can choose its moves.
CAREFUL, GREEDY, AT_RANDOM, PLANNER = range(4)

# The planner's network has a set of weights for each kind of move.
ON_OWN_TRAIN, ON_MEXICAN_TRAIN, ON_ANOTHERS_TRAIN, WITH_A_WORD, MOVE_KINDS = range(5)
TABLE_FEATURES, MOVE_FEATURES = 23, 19
INPUTS = TABLE_FEATURES + MOVE_FEATURES
UNITS = 32
NETWORK_CELLS = (INPUTS + 1) * UNITS // 2  # two 32-bit floats to a cell

# The bits of OPTIONS. With none of them set, turns are Classic.
(
    OWN_TRAIN_STARTER,
    CHAIN_OPENING,
    DOUBLES_ANYWHERE,
    DOUBLES_FREE,
    DEAD_DOUBLE_BLOCKS,
    COVER_LAST_DOUBLE,
    ANY_PLAY_CLOSES,
    OWN_TRAIN_BEFORE_STARTS,
    OWN_TRAIN_BEFORE_ALL,
    MEXICAN_WAITS,
    WORD_DOMINOES,
) = (1 << bit for bit in range(11))

# One cell each.
(
    RANDOM,  # the generator's state
    PLANNED,  # a mask of the seats whose chain is up to date
    # All from here up to HANDS is public.
    PLAYERS,
    TOP,  # the set's highest number
    BLANK_POINTS,  # what the 0-0 costs
    OPTIONS,
    TURN,  # the seat to move, or OVER
    DIRECTION,
    HAS_DRAWN,
    IDLE_PASSES,
    LOCOMOTIVES,  # a mask of trains
    OPEN_DOUBLES,  # a queue of trains
    BONEYARD_SIZE,
    # For house rules.
    PENDING_DOUBLES,  # a queue of trains
    TURNS_TAKEN,
    HAS_LAID,
    STARTING,  # whether the starter must now start their own train
    JUST_DREW,  # a mask of the seat whose draw was the last move
    STARTED,  # a mask of trains
    TWO_LONG,  # a mask of trains
    WILDS_UNPLAYED,
    _CELLS,
) = range(22)

(
    NEARS,  # for house rules: the near number of each train's last domino
    WAITING,  # for house rules: a queue of words for each seat
    ENDS,
    HAND_SIZES,
    UNPLAYED,  # the set of numbered dominoes not on the table
    HANDS,  # a set for each seat
    KEPT,  # for each seat, the set of dominoes in its chain
    STYLES,
    PATIENCE,  # for each seat: a planner that has some, and uses it up, goes on as a careful player
    CHAIN_SIZES,
    CHAINS,  # for each seat, the far numbers of its chain, last first
    BONEYARD,  # coded dominoes, the next to be drawn last
    POSITION_SIZE,  # all that follows is scratch space
) = accumulate(
    (
        _CELLS,
        TRAINS,
        SEATS,
        TRAINS,
        SEATS,
        ROW,
        SEATS * ROW,
        SEATS * ROW,
        SEATS,
        SEATS,
        SEATS,
        SEATS * MAX_CHAIN,
        DOMINOES,
    )
)

(
    PICKS_GIVEN,  # set by a caller that has filled PICKS itself, as a record does
    PICKS,  # what Trade or Derail takes
    # For the chain search.
    LINKS,  # by domino, its worth and then its two numbers, one over the other
    TOUCHING,  # by number, a mask of the dominoes that have it
    PATH,
    FORKS,
    VISITED,
    TRIAL_CHAIN,
    # For choosing.
    MERITS,  # of the moves
    FEATURES,  # of the move that the planner is weighing
    MOVES,
    STATE_SIZE,
) = accumulate(
    (
        POSITION_SIZE,
        1,
        SEATS,
        MAX_LINKS,
        NUMBERS,
        MAX_CHAIN,
        FORK_SIZE * (MAX_CHAIN + 1),
        VISITED_SIZE,
        MAX_CHAIN,
        MAX_CANDIDATES,
        INPUTS,
        MAX_MOVES,
    )
)

# A round with a planner in it needs a workspace, which goes on from there.
CACHE_LINE = 8
WEIGHTS = -(-STATE_SIZE // CACHE_LINE) * CACHE_LINE
MEMO = WEIGHTS + MOVE_KINDS * NETWORK_CELLS  # chains that have been found already
WORKSPACE_SIZE = MEMO + MEMO_ENTRIES * MEMO_ENTRY_SIZE

OVER = -1

# A domino is coded as one number << FIELD | the other, and a word as WORDS << FIELD | the word.
FIELD = 5
FIELD_MASK = (1 << FIELD) - 1
# A move is coded as gift << GIFT | kind << KIND | train << FIELD | far number.
KIND, GIFT = 2 * FIELD, 3 * FIELD
FIRST_WORD_KIND = 4
DRAW, PASS, STOP, WORD_PLAY = (kind << KIND for kind in range(1, FIRST_WORD_KIND + 1))
NO_TRAIN = 15
