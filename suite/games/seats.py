"""Who sits at the table."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from suite.base.messages import InputError, shortened

MAX_NAME = 40
NOBODY = "nobody"


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None  # A computer's strength; None for a person.

    @property
    def key(self) -> str:
        """What makes two seats one player. A person named Master is not the computer."""
        return f"{self.level or ''}:{fold(self.name)}"


def fold(text: str) -> str:
    """`text` without the differences that people do not count: case and Unicode spelling."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return folded.replace("i\u0307", "i").replace("ı", "i")  # Turkish pairs İ with i, I with ı.


def clean_name(text: str) -> str:
    """A name on one line with no spare spaces; possibly empty."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > MAX_NAME:
        raise InputError(
            'the name "{name}" is longer than {limit} characters',
            name=shortened(name),
            limit=MAX_NAME,
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise InputError('the name "{name}" holds a control character', name=shortened(name))
    return name


def is_nobody(name: str) -> bool:
    return fold(name) in ("", NOBODY)


def seat_wishes(names: Iterable[str], levels: Iterable[str]) -> list[Seat]:
    """People first, then computers, still to be checked by `seat_players`."""
    return [*map(Seat, names), *(Seat("", level) for level in levels)]


def seat_players(wishes: Iterable[Seat], sizes: range, levels: Sequence[str]) -> tuple[Seat, ...]:
    """The seats for a game: names are cleaned, Nobody is left out, and computers are named."""
    seats = [Seat("", wish.level) if wish.level else Seat(clean_name(wish.name)) for wish in wishes]
    if not seats or (not seats[0].level and is_nobody(seats[0].name)):
        raise InputError('the first player needs a name other than "Nobody"')
    seats = [seat for seat in seats if seat.level or not is_nobody(seat.name)]
    if len(seats) < sizes[0]:
        raise InputError("this game needs a second player: a name or a computer")
    if len(seats) > sizes[-1]:
        raise InputError("this game seats at most {limit} players", limit=sizes[-1])

    taken: set[str] = set()
    for seat in seats:
        if not seat.level and fold(seat.name) in taken:
            raise InputError('two players are named "{name}": change one name', name=seat.name)
        taken.add(fold(seat.name))
    return tuple(_computer(seat.level, levels, taken) if seat.level else seat for seat in seats)


def _computer(level: str, levels: Sequence[str], taken: set[str]) -> Seat:
    if level not in levels:
        raise InputError(
            'there is no level "{level}": the levels are {levels}',
            level=shortened(level),
            levels=", ".join(levels),
        )
    name, number = level.capitalize(), 1
    while fold(name) in taken:
        number += 1
        name = f"{level.capitalize()} {number}"
    taken.add(fold(name))
    return Seat(name, level)
