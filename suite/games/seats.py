"""The players of a game: their seats, names and portraits."""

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
    """One player: a person here, a guest on another device, or a computer."""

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
        """The identity of this player across games. A person named Master is not the computer."""
        return f"{self.level or ''}:{fold(self.name)}"


UNNAMED = Seat("Player 1"), Seat("Player 2")  # Who plays until people give their names.


class Seating(NamedTuple):
    """Who may play a game: how many, and which computers."""

    counts: range
    levels: tuple[str, ...]
    offers_help: bool = False

    def seat(self, wishes: Iterable[Seat]) -> tuple[Seat, ...]:
        """Check the seats that were asked for, and return those of the game. Raises InputError.

        Names are cleaned, empty seats are left out, and computers are given names.
        """
        seats = _occupied(wishes)
        if not seats:
            raise InputError('a player needs a name other than "Nobody"')
        too_few = len(seats) < self.counts[0]
        guest_is_alone = len(seats) == 1 and seats[0].guest
        if too_few or guest_is_alone:
            raise InputError("this game needs a second player: a name or a computer")
        if len(seats) > self.counts[-1]:
            raise InputError("this game seats at most {limit} players", limit=self.counts[-1])

        _check_names_differ(seats)
        for index, seat in enumerate(seats):
            if seat.level:
                seats[index] = self.computer(seat.level, seats)
            else:
                seats[index] = replace(seat, helped=seat.helped and self.offers_help)
        return tuple(seats)

    def computer(self, level: str, others: Iterable[Seat]) -> Seat:
        """Return a seat for a computer, named after its level. Raises InputError."""
        if level not in self.levels:
            raise InputError(
                'there is no level "{level}": the levels are {levels}',
                level=shortened(level),
                levels=", ".join(self.levels),
            )
        return Seat(free_name(level.capitalize(), others), level)


def is_nobody(name: str) -> bool:
    """Tell whether `name` stands for an empty seat."""
    return fold(name) in ("", fold(NOBODY))


def person(name: str) -> Seat:
    """Return a seat for a person. Raises InputError if the name is not allowed."""
    name = clean_name(name)
    if is_nobody(name):
        raise InputError('a player needs a name other than "Nobody"')
    return Seat(name)


def seat_wishes(names: Iterable[str], levels: Iterable[str], guests: int = 0) -> list[Seat]:
    """Return seats for people, then guests, then computers, for `Seating.seat` to check."""
    people = [Seat(name) for name in names]
    guest_seats = [Seat("", guest=True)] * guests
    computers = [Seat("", level) for level in levels]
    return _occupied(people + guest_seats + computers)


def free_name(name: str, others: Iterable[Seat]) -> str:
    """Return `name`, with a number after it if one of the others has it already."""
    taken = {fold(seat.name) for seat in others}
    numbered = (f"{name[: MAX_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if fold(each) not in taken)


def with_help(seats: Sequence[Seat], names: Iterable[str]) -> tuple[Seat, ...]:
    """Give the helping hand to the named people. Raises InputError if one is not playing."""
    helped = {Seat(clean_name(name)).key: name for name in names}
    for key, name in helped.items():
        if is_nobody(name) or key not in (seat.key for seat in seats):
            raise InputError('"{name}" is to be helped, but is not a player', name=shortened(name))
    return tuple(replace(seat, helped=True) if seat.key in helped else seat for seat in seats)


def with_portraits(seats: Sequence[Seat], others: Sequence[Seat] = ()) -> tuple[Seat, ...]:
    """Give each person a different portrait: their usual one, or else the least used.

    `others` are the people known here, with their usual portraits.
    """
    usual = {other.key: other.portrait for other in others if other.name}
    seats = [replace(seat, portrait=seat.portrait or usual.get(seat.key, "")) for seat in seats]
    used = Counter(seat.portrait for seat in (*seats, *others))
    given: list[Seat] = []
    for seat in seats:
        taken = [other.portrait for other in given]
        needs_another = seat.portrait not in PORTRAITS or seat.portrait in taken
        if needs_another and not seat.level:
            portrait = min(PORTRAITS, key=lambda each: (each in taken, used[each]))
            seat = replace(seat, portrait=portrait)
            used[portrait] += 1
        given.append(seat)
    return tuple(given)


def _check_names_differ(seats: Sequence[Seat]) -> None:
    named = [seat for seat in seats if seat.name]
    for index, seat in enumerate(named):
        if free_name(seat.name, named[:index]) != seat.name:
            raise InputError('two players are named "{name}": change one name', name=seat.name)


def _occupied(wishes: Iterable[Seat]) -> list[Seat]:
    """Clean the people's names, clear the computers' names, and leave out empty seats."""
    seats = [
        Seat("", wish.level) if wish.level else replace(wish, name=clean_name(wish.name))
        for wish in wishes
    ]
    return [seat for seat in seats if seat.level or seat.guest or not is_nobody(seat.name)]
