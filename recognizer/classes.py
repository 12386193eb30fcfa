"""What the networks can answer, and how much of the picture each one sees. Training and scanning share these."""

from dataclasses import dataclass

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

# The kinds that follow the thirteen ranks. A Joker's suit is hearts if it is red and spades if it is black.
JOKER = 13
STRANGER = 14  # the face of a card from some other game
NOTHING = 15
KINDS = 16

CODES = (*(rank + suit for rank in RANKS for suit in SUITS), "RJ", "BJ")
JOKERS = CODES[-2:]

# The finder answers for cells of these sizes, in pixels, and its picture's sides are multiples of the last.
INDEX_CELL = 4
CARD_CELL = 16
FINDER_STEP = 32
# The finder gives sizes as logarithms of their ratio to these half heights, in pixels.
USUAL_INDEX = 12.0
USUAL_CARD = 64.0
# A reader's corrections to a frame's corners are magnified by this.
CORNER_GAIN = 4.0


@dataclass(frozen=True)
class View:
    """The upright crop that a reader takes: its size in pixels, and how far it reaches in half sides of the frame."""

    width: int
    height: int
    reach_across: float
    reach_down: float


INDEX_VIEW = View(48, 64, 1.125, 1.5)
CARD_VIEW = View(80, 112, 1.2, 1.2)


def kind_and_suit(code: str) -> tuple[int, int]:
    """Split a code such as `10H` or `RJ` into the networks' answers."""
    if code not in CODES:
        raise ValueError(f"{code!r} is not a playing card's code")
    if code in JOKERS:
        return JOKER, HEARTS if code == "RJ" else SPADES
    return divmod(CODES.index(code), len(SUITS))
