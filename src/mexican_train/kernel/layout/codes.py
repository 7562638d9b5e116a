"""The numbers that stand for dominoes, moves, options and policies, and the size of the game."""

from itertools import count

from mexican_train.rules.dominoes import Word

MAX_SEATS = 8
MAX_TRAINS = MAX_SEATS + 1  # Trains are numbered by seat, and the Mexican Train comes next.
NUMBERS = 19  # 0 to 18, as in the largest set
WILD, DRAW_WORD, SKIP, REVERSE, TRADE, TWIST, DERAIL, WORD_KINDS = range(8)
WORD_CODES = {
    Word.WILD: WILD,
    Word.DRAW: DRAW_WORD,
    Word.SKIP: SKIP,
    Word.REVERSE: REVERSE,
    Word.TRADE: TRADE,
    Word.TWIST: TWIST,
    Word.DERAIL: DERAIL,
}
MAX_DOMINOES = NUMBERS * (NUMBERS + 1) // 2 + 2 * WORD_KINDS

# A set of dominoes, such as a hand, has a bit mask for each number, called its row. If a-b is in
# the set, then bit b of row a is on, and so is bit a of row b. One more row counts the word
# dominoes, in two bits for each word.
WORDS_ROW = NUMBERS
SET_SIZE = NUMBERS + 1

# A domino's code is `near << NUMBER_BITS | far`, and a word's is `WORDS_ROW << NUMBER_BITS | word`.
NUMBER_BITS = 5
NUMBER_MASK = (1 << NUMBER_BITS) - 1
TILE_CODES = SET_SIZE << NUMBER_BITS

# A move's code is `gift << GIFT_SHIFT | kind << KIND_SHIFT | train << NUMBER_BITS | far`, where the
# gift is the domino given in a Trade. The kinds are a numbered play, a draw, a pass, a stop, and
# then one for each word. So a code below DRAW is a numbered play, and from WORD_PLAY up is a word.
KIND_SHIFT, GIFT_SHIFT = 2 * NUMBER_BITS, 3 * NUMBER_BITS
FIRST_WORD_KIND = 4
DRAW, PASS, STOP, WORD_PLAY = (kind << KIND_SHIFT for kind in range(1, FIRST_WORD_KIND + 1))
NO_TRAIN = 15  # in place of the train, for a word that has no target

# A queue of trains or words is packed into one cell, with this many bits for each.
QUEUE_BITS = 4

OVER = -1  # in place of the seat to move, once the round has ended
BY_POLICY = -1  # in place of a move: the seat's own policy chooses it

# The policies, which are the ways in which a seat can choose its moves.
CAREFUL, BY_STYLE, PLANNER = range(3)

# A bit for each option that changes a turn. With none of them on, turns are Classic.
_option_bits = (1 << place for place in count())
OWN_TRAIN_STARTER = next(_option_bits)
CHAIN_OPENING = next(_option_bits)
DOUBLES_ANYWHERE = next(_option_bits)
DOUBLES_FREE = next(_option_bits)
DEAD_DOUBLE_BLOCKS = next(_option_bits)
COVER_LAST_DOUBLE = next(_option_bits)
DRAW_UNTIL_PLAY = next(_option_bits)
ANY_PLAY_CLOSES = next(_option_bits)
OWN_TRAIN_BEFORE_STARTS = next(_option_bits)
OWN_TRAIN_BEFORE_ALL = next(_option_bits)
MEXICAN_WAITS = next(_option_bits)
WORD_DOMINOES = next(_option_bits)
