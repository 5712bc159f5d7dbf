"""Choosing who plays: the seats, over shelves of the people and computers who could take them."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from suite import net
from suite.games.seats import UNNAMED, Seat, Seating, with_portraits
from suite.ui.pages.turns.portrait_buttons import ComputerButton, PortraitButton
from suite.ui.pages.turns.seat_card import EMPTY, SeatCard, is_empty
from suite.ui.style.direction import fill
from suite.ui.style.language import listed, sentence
from suite.ui.style.look import Look
from suite.ui.style.names import level_name, player_name
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import Label, announce, column, plain_tip, row
from suite.ui.widgets.flow import Flow
from suite.ui.widgets.picture_button import DrawingButton
from suite.ui.widgets.shelf import Shelf, tray

_PEOPLE_ON_A_PAGE = 8
_MOST_WORDS = 12  # In the seats' names and the captions together.
_FEWEST_SEATS = 2
_BUDDY = "buddy"
_NEW_FRIEND = Seat("", guest=True)
_UNNAMED_KEYS = {seat.key for seat in UNNAMED}
# Sizes, over that of a seat's portrait.
_PERSON, _COMPUTER, _TOOL = 0.8, 0.62, 0.6
# From this many seats on, each is drawn at this scale, so that they stay in one row.
_CROWDED_SEATS, _CROWDED_SCALE = 4, 0.8


class SeatPicker(QWidget):
    """A tap on a portrait seats that player, and another tap unseats them."""

    changed = Signal()

    def __init__(
        self,
        look: Look,
        seating: Seating,
        seats: Sequence[Seat],
        known: Sequence[Seat],
        guests: Sequence[Seat],
        friends: Sequence[Seat],
    ) -> None:
        """`known` have played here, `guests` are in the room now, and `friends` need no code."""
        super().__init__()
        self._look = look
        self._shown = 0  # How many seats are on show.
        self._side = 0  # Of a seat's portrait, in pixels.
        self._opened: int | None = None  # The seat that Add a Player has opened for the next tap.
        self._labels: dict[PortraitButton, str] = {}
        in_room = {guest.key for guest in guests}
        friends = [friend for friend in friends if friend.key not in in_room]
        if seating.counts[-1] == 1:
            guests = friends = ()

        # A guest who can no longer be reached by name gives way to a new invitation.
        reachable = {guest.key for guest in (*guests, *friends)}
        seats = [
            replace(seat, name="") if seat.guest and seat.key not in reachable else seat
            for seat in seats
        ]
        self._cards = _make_cards(look, seating, seats, known)
        self._add = DrawingButton(
            look, self.tr("Add a Player"), "controls/add", self._add_seat, captioned=True
        )
        self._alone = DrawingButton(
            look, self.tr("Just me"), "controls/alone", self._keep_one, captioned=True
        )
        self._alone.keep_room_for(self._alone.accessibleName())
        self._people = self._shelve_people(known, guests, friends)
        self._others = self._shelve_others(seating)
        self._note = Label(role="small", wrap=True)

        self._shelves = row()
        for shelf, size in ((self._people, _PERSON), (self._others, _COMPUTER)):
            if count := min(len(shelf.buttons), _PEOPLE_ON_A_PAGE):
                self._shelves.addWidget(tray(shelf), stretch=round(10 * size * count))
            else:
                shelf.setParent(self)
                shelf.hide()
        table = Flow(*self._cards, self._add, self._alone, centred=True, spacing=WIDE)
        self.setLayout(column(table, self._shelves, self._note))
        self._alone.setVisible(1 in seating.counts and len(seating.counts) > 1)
        self._close_up()
        for card in self._cards:
            card.changed.connect(self._refresh)
            card.cleared.connect(self._close_up)
        self._people.paged.connect(self._write_captions)

    def wishes(self) -> list[Seat]:
        """Return the seats as they are filled in, for `Seating.seat` to check."""
        return [card.player for card in self._cards]

    def line_up(self) -> str:
        """Say who has a seat."""
        names = [card.shown_name for card in self._cards if not is_empty(card.player)]
        return fill(self.tr("Players: {names}"), names=listed(names)) if names else ""

    def needs_a_name(self) -> bool:
        """Tell whether the first seat is still waiting for someone's own name."""
        return _is_vacant(self._cards[0].player)

    def take_focus(self) -> None:
        self._cards[0].take_focus()

    def fit(self, side: int, upright: bool) -> None:
        """Size the pictures for portraits `side` pixels high. `upright` stacks the shelves."""
        self._side = side
        self._size_seats()
        for tool in (self._add, self._alone):
            tool.set_side(side * _TOOL)
        shares_a_row = bool(self._people.buttons) and not upright
        self._people.set_side(side * _PERSON)
        self._others.set_side(side * (_COMPUTER if shares_a_row else _PERSON))
        direction = QBoxLayout.Direction
        self._shelves.setDirection(direction.TopToBottom if upright else direction.LeftToRight)

    def _size_seats(self) -> None:
        scale = _CROWDED_SCALE if self._shown >= _CROWDED_SEATS else 1
        for card in self._cards:
            card.set_side(self._side * scale)

    # The shelves.

    def _shelve_people(
        self, known: Sequence[Seat], guests: Sequence[Seat], friends: Sequence[Seat]
    ) -> Shelf:
        named = [person for person in known if person.key not in _UNNAMED_KEYS]
        buttons = []
        for people, label in (
            (guests, self.tr("{name}, who has joined")),
            (named, "{name}"),
            (friends, self.tr("{name}, on their own computer")),
        ):
            for person in people:
                name = fill(label, name=player_name(person))
                buttons.append(self._offer(PortraitButton(self._look, name, person, True)))
        shelf = Shelf(self._look, self.tr("Who is playing?"), _PEOPLE_ON_A_PAGE)
        shelf.set_buttons(buttons)
        return shelf

    def _shelve_others(self, seating: Seating) -> Shelf:
        """Make the shelf of computers, weakest first, and of a friend yet to be invited."""
        graded = [level for level in seating.levels if level != _BUDDY]
        buttons = []
        for level in seating.levels:
            name = fill(self.tr("Computer: {level}"), level=level_name(level))
            strength = graded.index(level) + 1 if level in graded else 0
            button = ComputerButton(self._look, name, Seat("", level), strength)
            if level == _BUDDY:
                meaning = self.tr(
                    "Buddy keeps the game close by remembering more or less. "
                    "It knows only cards that have been shown."
                )
                button.setToolTip(plain_tip(meaning))
            buttons.append(self._offer(button))
        if seating.counts[-1] > 1:
            name = self.tr("A friend on another device")
            buttons.append(self._offer(PortraitButton(self._look, name, _NEW_FRIEND, True)))
        shelf = Shelf(self._look, self.tr("Other players"))
        shelf.set_buttons(buttons)
        return shelf

    def _offer(self, button: PortraitButton) -> PortraitButton:
        self._labels[button] = button.accessibleName()
        button.setCheckable(True)
        button.clicked.connect(self._toggle_player)
        return button

    # Taking and leaving seats.

    def _seat_of(self, player: Seat) -> int | None:
        """Return the number of the seat that `player` has, or None."""
        return next((n for n, wish in enumerate(self.wishes()) if _is_same(wish, player)), None)

    def _seat_for(self, player: Seat) -> int | None:
        """Return the seat that a tap would give to `player`, or None if it would unseat them."""
        wishes = self.wishes()
        opened = (
            self._opened if self._opened is not None and is_empty(wishes[self._opened]) else None
        )
        is_unique = not player.level and player != _NEW_FRIEND
        if self._seat_of(player) is not None and (is_unique or opened is None):
            return None
        if opened is not None:
            return opened
        vacant = [n for n, wish in enumerate(wishes) if _is_vacant(wish)]
        if not player.at_host:  # An opponent: an unnamed first player stays to play them.
            vacant = [n for n in vacant if n > 0 or is_empty(wishes[0])]
        if player.level:  # One computer replaces another, unless an empty seat is on show.
            empty = [n for n in range(self._shown) if is_empty(wishes[n])]
            computers = [n for n, wish in enumerate(wishes) if wish.level]
            vacant = empty + computers[::-1] + vacant
        return vacant[0] if vacant else len(wishes) - 1

    def _toggle_player(self) -> None:
        button = self.sender()
        assert isinstance(button, PortraitButton) and button.player is not None
        offered, seated = self._seat_for(button.player), self._seat_of(button.player)
        if offered is not None:
            self._cards[offered].seat(button.player)
        elif seated is not None and len(self._cards) > 1:  # With one seat, a tap means "me".
            self._cards[seated].seat(EMPTY)
        self._close_up()

    def _add_seat(self) -> None:
        """Open the first empty seat, for a name to be typed or a portrait to be tapped."""
        empty = (number for number, wish in enumerate(self.wishes()) if is_empty(wish))
        self._opened = next(empty, self._shown - 1)
        self._show_seats(max(self._shown, self._opened + 1))
        self._cards[self._opened].take_focus()

    def _keep_one(self) -> None:
        """Empty every seat but that of the first person here."""
        people = [wish for wish in self.wishes() if wish.at_host and not is_empty(wish)]
        self._cards[0].seat(people[0] if people else UNNAMED[0])
        for card in self._cards[1:]:
            card.seat(EMPTY)
        self._close_up()
        announce(self, self.line_up())

    def _close_up(self) -> None:
        """Hide the empty seats at the end of the row."""
        self._opened = None
        taken = [n + 1 for n, wish in enumerate(self.wishes()) if not is_empty(wish)]
        self._show_seats(max([_FEWEST_SEATS, *taken]))

    # What is on show.

    def _show_seats(self, count: int) -> None:
        self._shown = min(count, len(self._cards))
        self._size_seats()
        for number, card in enumerate(self._cards):
            card.setVisible(number < count)
        self._add.setVisible(count < len(self._cards))
        self._refresh()

    def _refresh(self) -> None:
        for button, label in self._labels.items():
            assert button.player is not None
            seated, offered = self._seat_of(button.player), self._seat_for(button.player)
            if offered is not None:
                name = fill(
                    self.tr("{name}: choose as player {number}"), name=label, number=offered + 1
                )
            elif seated is not None:
                name = fill(self.tr("{name}: player {number}"), name=label, number=seated + 1)
            button.setAccessibleName(name)
            button.setChecked(seated is not None)
            button.seat = seated
            button.update()
        lack = net.missing() if any(wish.guest for wish in self.wishes()) else None
        if lack and not self._note.text():
            announce(self, sentence(lack))
        self._note.setText(sentence(lack) if lack else "")
        self._note.setVisible(bool(lack))
        self._write_captions()
        self.changed.emit()

    def _write_captions(self) -> None:
        """Give first names to the people on show who have no seat, as far as the words last."""
        words_left = _MOST_WORDS
        for card in self._cards[: self._shown]:
            words_left -= len(card.shown_name.split())
        for button in self._people.buttons:
            assert isinstance(button, PortraitButton) and button.player is not None
            is_named = words_left > 0 and not (button.isHidden() or button.isChecked())
            button.set_caption(player_name(button.player).split(" ")[0] if is_named else "")
            words_left -= is_named
        alone = self._alone.accessibleName()
        self._alone.set_caption(alone if len(alone.split()) <= words_left else "")


def _make_cards(
    look: Look, seating: Seating, seats: Sequence[Seat], known: Sequence[Seat]
) -> list[SeatCard]:
    """Make a card for every seat that the game can have, each with a portrait for a new person."""
    empty_seats = [EMPTY] * (seating.counts[-1] - len(seats))
    shown = with_portraits([*seats, *empty_seats], known)
    spares = with_portraits([EMPTY] * len(shown), [*known, *shown])
    known_keys = {person.key for person in known}
    cards = []
    for number, (seat, spare) in enumerate(zip(shown, spares, strict=True)):
        # A computer has no portrait to hand on, and a known person keeps theirs.
        needs_spare = seat.level or seat.key in known_keys
        card = SeatCard(look, number, seating, known, (spare if needs_spare else seat).portrait)
        card.seat(seat)
        cards.append(card)
    return cards


def _is_vacant(seat: Seat) -> bool:
    """Tell whether a seat is empty, or has only a stock name such as "Player 2"."""
    return is_empty(seat) or (seat.at_host and seat.key in _UNNAMED_KEYS)


def _is_same(seat: Seat, player: Seat) -> bool:
    if player.level:
        return seat.level == player.level
    return (seat.key, seat.guest) == (player.key, player.guest)
