"""Choosing who plays: a row for each seat, and the people who have played before."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from suite import net
from suite.games.seats import UNNAMED, Seat, Seating, is_nobody, with_portraits
from suite.ui.pages.turns.board import portrait_of
from suite.ui.pages.turns.seat_row import SeatRow
from suite.ui.style.language import sentence
from suite.ui.style.look import Look
from suite.ui.widgets.controls import Button, ElidedLabel, Label, column
from suite.ui.widgets.flow import Flow

_MOST_OFFERED = 8
_FEWEST_ROWS = 2
# In pixels.
_PORTRAIT_SIZE = 26
_CHIP_NAME_WIDTH = 160


class SeatPicker(QWidget):
    """A row for each seat, under a chip for each known person that seats or unseats them."""

    def __init__(
        self,
        look: Look,
        seating: Seating,
        seats: Sequence[Seat],
        known: Sequence[Seat],
        guests: Mapping[Seat, str],
    ) -> None:
        super().__init__()
        self._unnamed = {seat.key for seat in UNNAMED}
        self._rows = _make_rows(look, seating, seats, known, guests)
        named = [person for person in known if person.key not in self._unnamed]
        self._chips = {self._make_chip(look, person): person for person in named[:_MOST_OFFERED]}
        self._add = Button(self.tr("Add a Player"), self._add_row)
        alone = Button(self.tr("Just me"), self._keep_one)
        self._note = Label(role="small", wrap=True)

        heading = ElidedLabel(self.tr("Who is playing?"), "heading")
        heading.least_letters = 17
        layout = column(Flow(heading, alone, self._add))
        if self._chips:
            layout.addLayout(Flow(*self._chips))
        for widget in (*self._rows, self._note):
            layout.addWidget(widget)
        self.setLayout(layout)
        alone.setVisible(1 in seating.counts and len(seating.counts) > 1)
        self._show_rows(max(_FEWEST_ROWS, len(seats)))
        for seat_row in self._rows:
            seat_row.changed.connect(self._update_chips_and_note)
        self._update_chips_and_note()

    def wishes(self) -> list[Seat]:
        """Return the seats as they are filled in, for `Seating.seat` to check."""
        return [seat_row.wish() for seat_row in self._rows]

    def take_focus(self) -> None:
        self._rows[0].take_focus()

    def _make_chip(self, look: Look, person: Seat) -> Button:
        name = self.fontMetrics().elidedText(
            person.name, Qt.TextElideMode.ElideRight, _CHIP_NAME_WIDTH
        )
        chip = Button(name.replace("&", "&&"), self._toggle_person)  # One & would mark a shortcut.
        chip.setAccessibleName(person.name)
        chip.setCheckable(True)
        chip.setProperty("role", "compact")
        portrait = portrait_of(person, None)
        chip.setIcon(portrait.pixmap(_PORTRAIT_SIZE, self.devicePixelRatioF(), look.theme))
        chip.setIconSize(QSize(_PORTRAIT_SIZE, _PORTRAIT_SIZE))
        return chip

    def _show_rows(self, count: int) -> None:
        self._shown = min(count, len(self._rows))
        for number, seat_row in enumerate(self._rows):
            seat_row.setVisible(number < count)
        self._add.setVisible(count < len(self._rows))

    def _add_row(self) -> None:
        """Show and focus the first free row, or else focus the last one shown."""
        free_rows = (number for number, wish in enumerate(self.wishes()) if _is_free(wish))
        number = next(free_rows, self._shown - 1)
        self._show_rows(max(self._shown, number + 1))
        self._rows[number].take_focus()

    def _keep_one(self) -> None:
        """Empty every seat but that of the first person."""
        people = [wish for wish in self.wishes() if not wish.level and not is_nobody(wish.name)]
        self._rows[0].seat(people[0] if people else UNNAMED[0])
        for seat_row in self._rows[1:]:
            seat_row.seat(Seat(""))
        self._show_rows(_FEWEST_ROWS)

    def _toggle_person(self) -> None:
        """Unseat the clicked person, or seat them in the first row that is free or unnamed."""
        chip = self.sender()
        assert isinstance(chip, Button)
        person = self._chips[chip]
        wishes = self.wishes()
        if seated := [n for n, wish in enumerate(wishes) if wish.key == person.key]:
            self._rows[seated[0]].seat(Seat(""))
            return
        free = (n for n, wish in enumerate(wishes) if wish.key in self._unnamed or _is_free(wish))
        number = next(free, len(wishes) - 1)
        self._rows[number].seat(person)
        self._show_rows(max(self._shown, number + 1))

    def _update_chips_and_note(self) -> None:
        wishes = self.wishes()
        for chip, person in self._chips.items():
            chip.setChecked(any(wish.key == person.key for wish in wishes))
        notes = []
        if any(wish.helped for wish in wishes):
            notes.append(
                self.tr(
                    "A helping hand lights up a match that has been shown, "
                    "unless its player is ahead."
                )
            )
        if any(wish.level == "buddy" for wish in wishes):
            notes.append(
                self.tr(
                    "Buddy keeps the game close by remembering more or less. "
                    "It knows only cards that have been shown."
                )
            )
        if any(wish.guest for wish in wishes) and (lack := net.missing()):
            notes.append(sentence(lack))
        self._note.setText(" ".join(notes))
        self._note.setVisible(bool(notes))


def _make_rows(
    look: Look,
    seating: Seating,
    seats: Sequence[Seat],
    known: Sequence[Seat],
    guests: Mapping[Seat, str],
) -> list[SeatRow]:
    """Make a row for every seat that the game can have, each with a portrait for a new person."""
    empty_seats = [Seat("")] * (seating.counts[-1] - len(seats))
    shown = with_portraits([*seats, *empty_seats], known)
    spares = with_portraits([Seat("")] * len(shown), [*known, *shown])
    known_keys = {person.key for person in known}
    rows = []
    for number, (seat, spare) in enumerate(zip(shown, spares, strict=True)):
        # A computer has no portrait to hand on, and a known person keeps theirs.
        needs_spare = seat.level or seat.key in known_keys
        portrait = spare.portrait if needs_spare else seat.portrait
        rows.append(SeatRow(look, number, seating, seat, known, guests, portrait))
    return rows


def _is_free(wish: Seat) -> bool:
    return wish.at_host and is_nobody(wish.name)
