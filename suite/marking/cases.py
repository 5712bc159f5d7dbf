"""The games that a program is tried on: a fixed set, or a teacher's folder."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from suite.base import textfile
from suite.base.messages import InputError, Message
from suite.games.shedding import gamefile
from suite.games.shedding.rules import play_out
from suite.games.shedding.values import MAX_COUNT, MAX_VALUE
from suite.marking.numbers import Numbers, Values

ANSWERS = "answers.tsv"
MOST_GAMES = 2000
OWN = "own"
GROUPS = {
    "everyday": Message("Everyday games"),
    "tiny": Message("One to three cards each"),
    "ties": Message("Equal cards"),
    "negatives": Message("Negative cards"),
    #: A turn is one player's go, not a round of a class.
    "runs": Message("Turns that move many cards"),
    "short": Message("A giver with too few cards"),
    "endings": Message("Each way of ending"),
    "empty": Message("No turns to play"),
    "values": Message("The largest values"),
    #: A deck here is a player's or the table's pile in the shedding game.
    "sizes": Message("The largest decks"),
    OWN: Message("Your own games"),
}


class Case(NamedTuple):
    """One game to try a program on, with its right answer."""

    name: str
    numbers: Numbers
    text: str  # In the strict format.
    answer: int

    @classmethod
    def of(cls, name: str, numbers: Numbers) -> "Case":
        game = numbers.game
        return cls(name, numbers, gamefile.write(game), len(play_out(game).last.bin))

    @property
    def group(self) -> str:
        """The key in GROUPS that this case's name starts with."""
        prefix = self.name.partition("-")[0]
        return prefix if prefix in GROUPS else OWN


@cache
def standard() -> tuple[Case, ...]:
    """Return the standard games. Marks depend on them, so a test keeps them from changing."""
    return tuple(
        Case.of(f"{group}-{number:02}.game", numbers)
        for group, games in _games().items()
        for number, numbers in enumerate(games, 1)
    )


def from_folder(folder: Path) -> list[Case]:
    """Read a folder's `.game` files, or all its files if it has none. Raises InputError."""
    with textfile.naming(folder):
        files = [p for p in sorted(folder.iterdir()) if p.is_file() and not p.name.startswith(".")]
        files = [path for path in files if path.suffix.lower() == ".game"] or files
        if not 0 < len(files) <= MOST_GAMES:
            raise InputError("a folder must hold 1 to {limit} games", limit=MOST_GAMES)
    return [Case.of(path.name, Numbers.of(gamefile.read(str(path)))) for path in files]


def write(cases: Sequence[Case], folder: Path) -> None:
    """Write the games and their answers. Raises InputError rather than replace another file."""
    texts = {folder / case.name: case.text for case in cases}
    texts[folder / ANSWERS] = "".join(f"{case.name}\t{case.answer}\n" for case in cases)
    for path, text in texts.items():
        if path.exists() and path.read_bytes() != text.encode():
            with textfile.naming(path):
                raise InputError("a different file is already there")
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_bytes(text.encode())


def _games() -> dict[str, list[Numbers]]:
    """Generate the standard games, by group. The order of the random calls must not change."""
    source = Random(1)

    def pick(count: int, values: Sequence[int]) -> Values:
        # `random` alone, because it is all of the module that Python keeps stable.
        return tuple(values[int(source.random() * len(values))] for _ in range(count))

    def games(
        count: int, table: range, hand: range, table_values: Sequence[int], values: Sequence[int]
    ) -> list[Numbers]:
        """Make `count` games. `table` and `hand` are the ranges of the decks' sizes."""
        sizes = zip(pick(count, table), pick(count, hand), strict=True)
        return [
            Numbers(
                pick(table_size, table_values), pick(hand_size, values), pick(hand_size, values)
            )
            for table_size, hand_size in sizes
        ]

    full = range(MAX_COUNT, MAX_COUNT + 1)
    large = [
        sign * n
        for n in (MAX_VALUE, MAX_VALUE - 1, 65537, 65536, 32768, 32767, 1)
        for sign in (1, -1)
    ]
    return {
        "everyday": games(24, range(6, 16), range(14, 30), _signed(4), range(1, 100)),
        "tiny": games(24, range(1, 4), range(1, 4), _signed(2), _signed(4)),
        "ties": games(24, range(2, 10), range(6, 16), _signed(3), range(1, 4)),
        "negatives": games(24, range(2, 10), range(6, 16), _signed(3), _signed(30)),
        "runs": games(24, range(1, 5), range(12, 30), (*range(4, 9), *range(-8, -3)), range(1, 60)),
        "short": games(26, range(2, 6), range(2, 6), _signed(7), _signed(20)),
        "endings": [
            *games(12, range(1, 5), range(6, 9), _signed(1), _signed(9)),  # The table runs out.
            *games(14, range(5, 9), range(2, 4), _signed(2), _signed(9)),  # A deck does.
        ],
        "empty": [
            Numbers(pick(table, _signed(3)), pick(hand, _signed(9)), pick(hand, _signed(9)))
            for table, hand in ((0, 0), (0, 1), (0, 5), (1, 0), (4, 0), (0, MAX_COUNT))
        ],
        "values": [
            *games(10, range(2, 7), range(6, 12), _signed(3), large),
            *games(4, range(1, 4), range(3, 9), (MAX_VALUE, -MAX_VALUE, 65536, -65537), large),
        ],
        "sizes": [
            *games(2, full, full, _signed(2), _signed(MAX_COUNT)),
            *games(1, full, range(3, 4), _signed(1), _signed(9)),
            *games(2, range(2, 3), full, (MAX_VALUE, -MAX_VALUE), _signed(MAX_COUNT)),
            *_tallest_games(),
        ],
    }


def _signed(most: int) -> Values:
    """Return the values from `-most` to `most`, without 0."""
    return (*range(-most, 0), *range(1, most + 1))


def _tallest_games() -> Iterator[Numbers]:
    """Yield games in which a player's deck, or the bin, grows to almost 2,000 cards."""
    falling = tuple(range(3000, 2000, -1))
    rising = tuple(range(1, MAX_COUNT + 1))
    yield Numbers((-1500, -990), falling, rising)
    yield Numbers((1500, 990), rising, falling)
    yield Numbers((-MAX_COUNT,), falling, rising)
    yield Numbers((-1, 1) * 499 + (-1, -990), falling, rising)
    yield Numbers((-MAX_COUNT, 1 - MAX_COUNT), (7,) * MAX_COUNT, (7,) * MAX_COUNT)
