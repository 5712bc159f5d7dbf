"""What players choose before a game."""

from dataclasses import dataclass

from suite.base.messages import InputError
from suite.decks.pairs import MIN_PAIRS, PLAYING_CARDS

SIZES = range(MIN_PAIRS, 27)
LITTLE = 6
EASY = 12
HARD = 24
NUMBERS = range(1_000_000_000)
LONGEST_PEEK = 60


@dataclass(frozen=True)
class Options:
    """The choices for a new game. Making one raises InputError if a value is out of range."""

    pairs: int = EASY
    deck: str = PLAYING_CARDS.id  # Its id.
    number: int | None = None  # None for a fresh deal.
    hints: bool = True
    one_pair_a_turn: bool = False
    peek: float = 0  # Seconds for which all cards show before the first move.
    only: tuple[int, ...] = ()  # To practise some pairs: their places in the deck.
    words: str = ""  # To pair each picture with its word: the language's code.
    journey: int | None = None  # The number of the journey's board that this is.
    face_up: bool = False  # Whether every card shows, so that the task is to pair them.
    units: tuple[str, ...] = ()  # The units of the deck to deal from. Empty for all of it.

    def __post_init__(self) -> None:
        if not isinstance(self.pairs, int) or self.pairs not in SIZES:
            raise InputError("a game has {low} to {high} pairs", low=SIZES[0], high=SIZES[-1])
        number_is_valid = isinstance(self.number, int) and self.number in NUMBERS
        if self.number is not None and not number_is_valid:
            raise InputError("a deal number is 0 to {high}", high=NUMBERS[-1])
        if not isinstance(self.peek, int | float) or not 0 <= self.peek <= LONGEST_PEEK:
            raise InputError("a peek is 0 to {limit} seconds", limit=LONGEST_PEEK)
