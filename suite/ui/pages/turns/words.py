"""The texts that a game gives the turn page, and those about waiting for other players."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from suite.cards.card import Card
from suite.decks.pairs import Pair
from suite.games.result import Result
from suite.play.view import BoardT, Hinted, Update, View
from suite.ui.routes import Route
from suite.ui.style.direction import fill
from suite.ui.style.language import joined, listed, translate
from suite.ui.style.names import player_name, winner_name
from suite.ui.widgets.announcer import in_sentences


class Figures(NamedTuple):
    """The numbers on the result."""

    rows: dict[str, list[int]]  # Beside each heading, a number for each seat.
    legend: str


class CellContents(NamedTuple):
    """What one cell of a board shows, for a device that does not know the game."""

    description: str  # Its accessible name, without the row and column.
    holds_card: bool = False
    face: Card | None = None  # None while that card is face down.
    drawing: str = ""  # An SVG to show where there is no card.
    seat: int | None = None  # Whose colour it has.
    highlighted: bool = False
    selected: bool = False  # Whether it was chosen, among cards that all lie face up.


class BoardContents(NamedTuple):
    name: str
    columns: int
    cells: list[CellContents]


class Words(Generic[BoardT]):
    """The texts of one game. A game overrides those whose default does not suit it."""

    def board(self, view: View[BoardT]) -> BoardContents:
        """Describe the board, cell by cell."""
        raise NotImplementedError

    def caption(self, view: View[BoardT], numbers: Sequence[int] = ()) -> str:
        """Return the line under the board. It names cells by their `numbers`, if they have any."""
        return ""

    def standing(self, view: View[BoardT], seat: int) -> str:
        """Return the line under a player's name."""
        return translate("Turns", "%n win(s)", "", view.tally.wins[seat])

    def footnote(self, view: View[BoardT]) -> str:
        #: Draws are tied games, not drawn cards or drawings.
        return translate("Turns", "%n draw(s)", "", view.tally.draws)

    def notice(self, view: View[BoardT], options: object) -> str:
        """Return a notice to show as a game opens. Only the host knows its `options`."""
        return ""

    def narration(
        self,
        update: Update[BoardT],
        before: View[BoardT] | None = None,
        numbers: Sequence[int] = (),
    ) -> str:
        """Return all that a screen reader says of an update: "Duck. No match. Ben's turn."

        What already held in the view `before` is left out.
        """
        view, events = update.view, update.events
        before = None if update.opens else before
        # Whoever sits at this device has just heard the place, as the focus came to it.
        said = [self.spoken(each, view, self.actor(each, view) not in view.mine) for each in events]
        interlude = self.interlude(view)
        last_interlude = self.interlude(before) if before else ""
        if interlude != last_interlude or update.opens or any(map(self.ends_turn, events)):
            said.append(interlude or self.next_up(view))
        prompting = self.prompting(view, numbers)
        if Hinted() in events:
            said.append(self.caption(view, numbers))
        elif before is None or prompting != self.prompting(before, numbers):
            said.append(prompting)
        return in_sentences(said)

    def spoken(self, event: object, view: View[BoardT], with_place: bool = False) -> str:
        """Return what a screen reader says about an event of a turn."""
        return ""

    def actor(self, event: object, view: View[BoardT]) -> int:
        """Return the seat whose move an event tells of."""
        return view.acting

    def ends_turn(self, event: object) -> bool:
        return False

    def interlude(self, view: View[BoardT]) -> str:
        """Say why it is nobody's turn, or return "" if it is somebody's."""
        if view.ended and view.result:
            return in_sentences([self.headline(view.result), self.final_score(view)])
        return waiting_for(view) if view.held_up else ""

    def next_up(self, view: View[BoardT]) -> str:
        """Say who moves next, and what to press if the game waits before that."""
        turn = translate("Turns", "The game is over.") if view.result else self.whose_turn(view)
        must_go_on = view.waits_for_click and not moves_next(view)
        return in_sentences([turn, how_to_go_on() if must_go_on else ""])

    def whose_turn(self, view: View[BoardT]) -> str:
        if view.mover == own_seat(view):
            return translate("TurnPage", "Your turn")
        #: A turn is one player's go, not a round of a class.
        return fill(translate("Turns", "{name}'s turn"), name=player_name(view.seats[view.mover]))

    def how_to_move(self, view: View[BoardT]) -> str:
        """Return what to tell a player who has ended a pause, and is to move next."""
        return self.whose_turn(view)

    def prompting(self, view: View[BoardT], numbers: Sequence[int] = ()) -> str:
        """Return what a screen reader says after the events, about cues that are only visual."""
        return ""

    def score(self, view: View[BoardT]) -> str:
        """Say how everyone stands."""
        return games_won(view)

    def final_score(self, view: View[BoardT]) -> str:
        """Say what the result's headline leaves out of the score."""
        return self.score(view)

    def places_left(self, view: View[BoardT]) -> Sequence[int]:
        """Return the cells that are still in the game."""
        raise NotImplementedError

    def count_left(self, view: View[BoardT]) -> str:
        """Say how many cells are still in the game."""
        raise NotImplementedError

    def is_on_show(self, view: View[BoardT], place: int) -> bool:
        """Say whether a cell belongs to the turn that a pause keeps on show."""
        return False

    def read_aloud(self, event: object, view: View[BoardT]) -> tuple[str, str] | None:
        """Return the text and language that text-to-speech uses for an event, if any."""
        return None

    def pairs(self, view: View[BoardT]) -> dict[Pair, bool]:
        """Return the pairs of a finished game, each with whether it was missed."""
        return {}

    def sound(self, event: object) -> str:
        """Return the name of an event's sound, or "" for none."""
        return ""

    def card_turned(self, event: object) -> tuple[int, Card] | None:
        """Return the place and the card that an event turns up, so that its sound can play."""
        return None

    def heading(self, view: View[BoardT]) -> str:
        """Return the page's heading: the result, who is awaited, or whose turn it is."""
        if view.ended and view.result:
            return self.headline(view.result)
        if view.held_up:
            return waiting_for(view)
        return fill(translate("Turns", "{name}'s turn"), name=player_name(view.seats[view.acting]))

    def headline(self, result: Result) -> str:
        """Return the title of the result."""
        if (name := winner_name(result)) is None:
            #: A tied game.
            return translate("Turns", "It's a draw")
        return fill(translate("Turns", "{name} wins"), name=name)

    def verdict(self, view: View[BoardT], result: Result) -> str:
        """Return a line or two about the players, for the result."""
        return ""

    def points(self, view: View[BoardT]) -> Sequence[int]:
        """Return the number that the result shows for each seat."""
        return view.tally.wins[: len(view.seats)]

    def running_score(self, view: View[BoardT]) -> str:
        """Return the score over rematches, for a game whose `points` show something else."""
        return ""

    def star_goal(self, view: View[BoardT]) -> int | None:
        """Return the most turns that earn three stars, while a game that has such a goal is on."""
        return None

    def sequel(self, view: View[BoardT]) -> tuple[str, Route] | None:
        """Return the label and route of what best follows a finished game, if not a rematch."""
        return None

    def stars(self, view: View[BoardT]) -> int:
        """Return one to three stars for a game that earns them, or else 0."""
        return 0

    def sticker(self, view: View[BoardT]) -> str:
        """Return the name of a drawing that the game has earned, or "" for none."""
        return ""

    def figures(self, view: View[BoardT], result: Result) -> Figures | None:
        """Return the table behind the result's Details button, or None for no table."""
        return None


def card_to_hear(words: Words[Any], events: Sequence[object]) -> tuple[int, Card] | None:
    """Return the place and the card with a sound that these events turn up, if there is one.

    Its sound plays in place of their effects, which would drown it.
    """
    turned = filter(None, map(words.card_turned, events))
    return next(((place, card) for place, card in turned if card.sound), None)


def own_seat(view: View[Any]) -> int | None:
    """Return the one seat of this device, if the game is played on several."""
    has_guests = any(seat.guest for seat in view.seats)
    return view.mine[0] if has_guests and len(view.mine) == 1 else None


def moves_next(view: View[Any]) -> bool:
    """Say whether the next move is to be made at this device."""
    return view.mover in view.mine and not view.result


def how_to_go_on() -> str:
    return translate("Turns", "Press Space to go on.")


def games_won(view: View[Any]) -> str:
    wins = zip(view.seats, view.tally.wins, strict=False)
    score = joined(fill("{0} {1}", player_name(seat), count) for seat, count in wins)
    return fill(translate("Memory", "Games won: {score}"), score=score)


def your_turn(view: View[Any]) -> bool:
    """Say whether to tell the one player at this device that it is their turn."""
    return view.acting == own_seat(view) and not (view.held_up or view.ended)


def waiting_for(view: View[Any]) -> str:
    """Say why a game is held up."""
    company = view.company
    if company.cut_off:
        return _host_is_missing(view)
    if company.round_state == "paused":
        return translate("Turns", "Your teacher has paused the round.")
    if company.round_state == "over":
        #: A round is one game that a whole class plays at once, not a turn.
        return translate("Turns", "The round is over.")
    if company.left:
        return _have_left(view, company.left)
    only_this_device_is_loading = bool(company.away) and company.away == view.mine
    if only_this_device_is_loading:
        return translate("Turns", "Getting the cards…")
    return _waiting_for(view, company.away or company.unready)


def readiness(view: View[Any]) -> str:
    """Say who is ready for a rematch, who is still awaited, and who has left."""
    company = view.company
    if company.cut_off:
        return _host_is_missing(view)
    if company.round_state:
        return translate("Turns", "Your teacher starts the next round.")
    lines = [_have_left(view, company.left)] if company.left else []
    if company.want_rematch and company.can_rematch:
        answered = (*company.want_rematch, *company.left)
        awaited = [n for n, seat in enumerate(view.seats) if not seat.level and n not in answered]
        ready = translate("Turns", "Ready for a rematch: {names}")
        lines += [
            fill(ready, names=_names(view, company.want_rematch)),
            _waiting_for(view, awaited),
        ]
    return "\n".join(lines)


def _host_is_missing(view: View[Any]) -> str:
    """Say that the host has left or is awaited, by its first player's name if it has one."""
    at_host = [number for number, seat in enumerate(view.seats) if seat.at_host][:1]
    if view.company.host_left:
        return _have_left(view, at_host) if at_host else translate("Turns", "The host has left")
    return _waiting_for(view, at_host) if at_host else translate("Turns", "Waiting for the host")


def _have_left(view: View[Any], seats: Sequence[int]) -> str:
    if len(seats) == 1:
        return fill(translate("Turns", "{name} has left"), name=_names(view, seats))
    return fill(translate("Turns", "{names} have left"), names=_names(view, seats))


def _waiting_for(view: View[Any], seats: Sequence[int]) -> str:
    return fill(translate("Turns", "Waiting for {names}"), names=_names(view, seats))


def _names(view: View[Any], seats: Sequence[int]) -> str:
    return listed(player_name(view.seats[number]) for number in seats)
