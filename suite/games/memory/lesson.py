"""A class at play: its pupils, its rounds, and the lesson that is going on."""

import random
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from suite.base.messages import InputError
from suite.games.memory.deal import Deal
from suite.games.memory.options import Options
from suite.games.rejoin import Ticket
from suite.games.seats import Seat

MOST_PUPILS = 60
TEAM_COUNTS = (0, 2, 3, 4)  # With 0, each pupil plays for themselves.
LONGEST_TIME_LIMIT = 3600  # Seconds.


def _new_id() -> int:
    return random.getrandbits(62)


@dataclass(frozen=True)
class SchoolClass:
    """The name under which rounds are kept. Within a class, a pupil is known by their name."""

    name: str
    id: int = field(default_factory=_new_id)


@dataclass(frozen=True)
class Pupil:
    seat: Seat  # Their name, their animal, and whether they have the helping hand.
    token: str  # Their browser keeps it, and comes back with it.
    team: int = 0


@dataclass(frozen=True)
class RoundChoices:
    """What the teacher chooses before a round."""

    options: Options
    time_limit: float | None = None  # Seconds.
    teams: int = 0

    def __post_init__(self) -> None:
        has_valid_limit = self.time_limit is None or 0 < self.time_limit <= LONGEST_TIME_LIMIT
        if not has_valid_limit or self.teams not in TEAM_COUNTS:
            raise InputError("a round cannot have that time limit or that number of teams")


@dataclass(frozen=True)
class Round:
    """One set of pairs that every pupil plays alone, each in a shuffle of their own."""

    deal: Deal  # The pairs and the house rules. No pupil has this very layout.
    time_limit: float | None = None
    teams: int = 0
    seconds: float = 0.0  # How long it has run, without its pauses.
    paused: bool = False
    ended: bool = False
    started_at: float = field(default_factory=time.time)
    id: int = field(default_factory=_new_id)


class RoundSummary(NamedTuple):
    """What a list of rounds shows of one. Without its cards, it is quick to read."""

    id: int
    started_at: float
    deck_id: str
    deck_name: str
    units: tuple[str, ...]
    pairs: int
    face_up: bool


@dataclass(frozen=True)
class Lesson:
    """All that is needed to bring a class back after the teacher's computer has stopped."""

    school_class: SchoolClass
    choices: RoundChoices  # For the next round.
    pupils: tuple[Pupil, ...] = ()
    place: Ticket | None = None  # Where the page was served.
    door_open: bool = True
    round_id: int | None = None  # The round that is being played, or was last.


@dataclass(frozen=True)
class SavedLesson:
    """A lesson that can be continued."""

    lesson: Lesson
    played_at: float
