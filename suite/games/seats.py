"""Who plays."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import NamedTuple

from suite.base.messages import InputError, shortened
from suite.base.names import MAX_NAME, clean_name, fold

MOST_SEATS = 4
# Stored as they are, and shown in the language in use.
NOBODY, GUEST, FORMER_PLAYER = "Nobody", "Guest", "Former player"
# What a person may appear as. Each names a drawing in `assets/motifs`.
PORTRAITS = (
    *("cat", "owl", "frog", "duck", "elephant", "fish", "bee", "ladybird"),
    *("butterfly", "snail", "rocket", "rainbow"),
)


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None  # A computer's strength; None for a person.
    helped: bool = False  # Whether this person has the helping hand.
    portrait: str = ""  # One of PORTRAITS, for a person.
    guest: bool = False  # Whether this person plays from another computer.

    @property
    def at_host(self) -> bool:
        """Whether this is a person at the computer that holds the game."""
        return not (self.level or self.guest)

    @property
    def key(self) -> str:
        """What makes two seats one player. A person named Master is not the computer."""
        return f"{self.level or ''}:{fold(self.name)}"


UNNAMED = Seat("Player 1"), Seat("Player 2")  # Who plays until people give their names.


class Seating(NamedTuple):
    """Who may play a game: how many, and which computers."""

    counts: range
    levels: tuple[str, ...]
    offers_help: bool = False

    def seat(self, wishes: Iterable[Seat]) -> tuple[Seat, ...]:
        """Names are cleaned, Nobody is left out, and computers are named. Raises InputError."""
        seats = _present(wishes)
        if not seats:
            raise InputError('a player needs a name other than "Nobody"')
        too_few = len(seats) < self.counts[0]
        guest_is_alone = len(seats) == 1 and seats[0].guest
        if too_few or guest_is_alone:
            raise InputError("this game needs a second player: a name or a computer")
        if len(seats) > self.counts[-1]:
            raise InputError("this game seats at most {limit} players", limit=self.counts[-1])

        people = [seat for seat in seats if seat.name]
        for index, seat in enumerate(people):
            if free_name(seat.name, people[:index]) != seat.name:
                raise InputError('two players are named "{name}": change one name', name=seat.name)
        for index, seat in enumerate(seats):
            helped = seat.helped and self.offers_help
            seats[index] = (
                self.computer(seat.level, seats) if seat.level else replace(seat, helped=helped)
            )
        return tuple(seats)

    def computer(self, level: str, others: Iterable[Seat]) -> Seat:
        if level not in self.levels:
            raise InputError(
                'there is no level "{level}": the levels are {levels}',
                level=shortened(level),
                levels=", ".join(self.levels),
            )
        return Seat(free_name(level.capitalize(), others), level)


def is_nobody(name: str) -> bool:
    return fold(name) in ("", fold(NOBODY))


def person(name: str) -> Seat:
    """Raises InputError for a name that nobody can have."""
    if is_nobody(name := clean_name(name)):
        raise InputError('a player needs a name other than "Nobody"')
    return Seat(name)


def seat_wishes(names: Iterable[str], levels: Iterable[str], guests: int = 0) -> list[Seat]:
    """People first, then guests, then computers, still to be checked by a Seating."""
    return _present(
        [
            *map(Seat, names),
            *[Seat("", guest=True)] * guests,
            *(Seat("", level) for level in levels),
        ]
    )


def free_name(name: str, others: Iterable[Seat]) -> str:
    """`name`, with a number after it if one of the others has it."""
    taken = {fold(seat.name) for seat in others}
    numbered = (f"{name[: MAX_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if fold(each) not in taken)


def with_help(seats: Sequence[Seat], names: Iterable[str]) -> tuple[Seat, ...]:
    """`seats`, with the helping hand for the people of these names."""
    helped = {Seat(clean_name(name)).key: name for name in names}
    for key, name in helped.items():
        if is_nobody(name) or key not in (seat.key for seat in seats):
            raise InputError('"{name}" is to be helped, but is not a player', name=shortened(name))
    return tuple(replace(seat, helped=True) if seat.key in helped else seat for seat in seats)


def with_portraits(seats: Sequence[Seat], others: Sequence[Seat] = ()) -> tuple[Seat, ...]:
    """Everyone gets a portrait of their own: their usual one, or else the least used."""
    usual = {other.key: other.portrait for other in others if other.name}
    seats = [replace(seat, portrait=seat.portrait or usual.get(seat.key, "")) for seat in seats]
    used = Counter(seat.portrait for seat in (*seats, *others))
    given: list[Seat] = []
    for seat in seats:
        taken = [other.portrait for other in given]
        if not seat.level and (seat.portrait not in PORTRAITS or seat.portrait in taken):
            portrait = min(PORTRAITS, key=lambda each: (each in taken, used[each]))
            seat = replace(seat, portrait=portrait)
            used[portrait] += 1
        given.append(seat)
    return tuple(given)


def _present(wishes: Iterable[Seat]) -> list[Seat]:
    seats = [
        Seat("", wish.level) if wish.level else replace(wish, name=clean_name(wish.name))
        for wish in wishes
    ]
    return [seat for seat in seats if seat.level or seat.guest or not is_nobody(seat.name)]
