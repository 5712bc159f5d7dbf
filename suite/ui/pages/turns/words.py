"""What a game says. The defaults suit any game."""

from typing import Generic, NamedTuple

from suite.games.result import Result
from suite.play.view import BoardT, Finished, View
from suite.ui.style.language import translate


class Figures(NamedTuple):
    """The numbers on the result."""

    columns: dict[str, list[int]]  # Under each heading, a number for each seat.
    legend: str


class Words(Generic[BoardT]):
    def caption(self, view: View[BoardT]) -> str:
        """The line under the board."""
        return ""

    def standing(self, view: View[BoardT], seat: int) -> str:
        """The line under a player's name."""
        return translate("Turns", "%n win(s)", "", view.tally.wins[seat])

    def footnote(self, view: View[BoardT]) -> str:
        return translate("Turns", "%n draw(s)", "", view.tally.draws)

    def notice(self, view: View[BoardT]) -> str:
        """Anything that the players should know as a game opens."""
        return ""

    def spoken(self, event: object, view: View[BoardT]) -> str:
        """What a screen reader says of an event."""
        return ""

    def sound(self, event: object) -> str:
        """The name of an event's sound."""
        return "win" if isinstance(event, Finished) else ""

    def heading(self, view: View[BoardT]) -> str:
        if view.ended and view.result:
            return self.headline(view.result)
        return translate("Turns", "{name}'s turn").format(name=view.names[view.acting])

    def headline(self, result: Result) -> str:
        if result.winner is None:
            return translate("Turns", "It's a draw")
        return translate("Turns", "{name} wins").format(name=result.winner)

    def verdict(self, view: View[BoardT], result: Result) -> str:
        """A line or two under the headline."""
        score = " – ".join(map(str, view.tally.wins[: len(view.seats)]))
        return translate("Turns", "The score is {score}.").format(score=score)

    def figures(self, result: Result) -> Figures | None:
        return None
