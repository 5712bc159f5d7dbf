"""How a game came out, and the running score over rematches."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from suite.games.seats import MOST_SEATS

Outcome = Literal["win", "draw", "loss", "solo"]


@dataclass(frozen=True, kw_only=True)
class PlayerResult:
    """How one player did. The figures from `pairs` on are None outside Memory."""

    name: str
    computer: str | None
    outcome: Outcome
    turns: int
    pairs: int | None = None
    recalled: int | None = None
    lucky: int | None = None
    lapses: int | None = None
    streak: int | None = None
    hints: int | None = None


@dataclass(frozen=True, kw_only=True)
class Result:
    """How a finished game came out."""

    players: tuple[PlayerResult, ...]
    seconds: float

    @property
    def winner(self) -> str | None:
        """The winner's name; None for a draw. A solo player is the winner."""
        return next((p.name for p in self.players if p.outcome in ("win", "solo")), None)


@dataclass(frozen=True)
class Tally:
    """The games that each seat has won in a run of rematches, and those that nobody won."""

    wins: tuple[int, ...] = (0,) * MOST_SEATS
    draws: int = 0

    def after(self, result: Result) -> "Tally":
        """Return this tally with one more game counted."""
        wins = list(self.wins)
        for seat, player in enumerate(result.players):
            if player.outcome == "win":
                wins[seat] += 1
        draws = self.draws + 1 if result.winner is None else self.draws
        return Tally(tuple(wins), draws)

    def among(self, seats: Sequence[int]) -> "Tally":
        """Return the tally of a table at which only these seats stay."""
        wins = [self.wins[seat] for seat in seats]
        empty_seats = [0] * (MOST_SEATS - len(wins))
        return Tally(tuple(wins + empty_seats), self.draws)


def outcomes(scores: Iterable[int]) -> list[Outcome]:
    """Return each seat's outcome. The highest score wins, and those who share it draw."""
    listed = list(scores)
    if len(listed) == 1:
        return ["solo"]
    best = max(listed)
    top: Outcome = "win" if listed.count(best) == 1 else "draw"
    return [top if score == best else "loss" for score in listed]
