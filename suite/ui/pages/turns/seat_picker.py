"""Choosing who plays: a row for each seat, and the people who have played before."""

from collections.abc import Sequence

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
_FACE = 26


class SeatPicker(QWidget):
    def __init__(
        self,
        look: Look,
        seating: Seating,
        seats: Sequence[Seat],
        known: Sequence[Seat],
        guests: Sequence[Seat],
    ) -> None:
        super().__init__()
        self._unnamed = {seat.key for seat in UNNAMED}
        usual = {person.key for person in known}
        filled = [*seats, *[Seat("")] * (seating.counts[-1] - len(seats))]
        shown = with_portraits(filled, known)
        spares = with_portraits([Seat("")] * len(shown), [*known, *shown])
        self._rows = [
            SeatRow(
                look,
                n,
                seating,
                seat,
                known,
                guests,
                (spare if seat.level or seat.key in usual else seat).portrait,
            )
            for n, (seat, spare) in enumerate(zip(shown, spares, strict=True))
        ]
        self._chips: dict[Button, Seat] = {}
        for person in [each for each in known if each.key not in self._unnamed][:_MOST_OFFERED]:
            name = self.fontMetrics().elidedText(person.name, Qt.TextElideMode.ElideRight, 160)
            chip = Button(name.replace("&", "&&"), self._toggle_person)
            chip.setAccessibleName(person.name)
            chip.setCheckable(True)
            chip.setProperty("role", "compact")
            chip.setIcon(
                portrait_of(person, None).pixmap(_FACE, self.devicePixelRatioF(), look.theme)
            )
            chip.setIconSize(QSize(_FACE, _FACE))
            self._chips[chip] = person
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
        self._show_rows(max(2, len(seats)))
        for seat_row in self._rows:
            seat_row.changed.connect(self._follow)
        self._follow()

    def wishes(self) -> list[Seat]:
        return [seat_row.wish() for seat_row in self._rows]

    def take_focus(self) -> None:
        self._rows[0].take_focus()

    def _show_rows(self, count: int) -> None:
        self._shown = min(count, len(self._rows))
        for number, seat_row in enumerate(self._rows):
            seat_row.setVisible(number < count)
        self._add.setVisible(count < len(self._rows))

    def _add_row(self) -> None:
        number = next(
            (n for n, wish in enumerate(self.wishes()) if _is_free(wish)), self._shown - 1
        )
        self._show_rows(max(self._shown, number + 1))
        self._rows[number].take_focus()

    def _keep_one(self) -> None:
        people = [wish for wish in self.wishes() if not wish.level and not is_nobody(wish.name)]
        self._rows[0].seat(people[0] if people else UNNAMED[0])
        for seat_row in self._rows[1:]:
            seat_row.seat(Seat(""))
        self._show_rows(2)

    def _toggle_person(self) -> None:
        """A person leaves their seat, or takes the first that is free or has no real name."""
        chip = self.sender()
        assert isinstance(chip, Button)
        person, wishes = self._chips[chip], self.wishes()
        if seated := [n for n, wish in enumerate(wishes) if wish.key == person.key]:
            self._rows[seated[0]].seat(Seat(""))
            return
        free = (n for n, wish in enumerate(wishes) if wish.key in self._unnamed or _is_free(wish))
        number = next(free, len(wishes) - 1)
        self._rows[number].seat(person)
        self._show_rows(max(self._shown, number + 1))

    def _follow(self) -> None:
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


def _is_free(wish: Seat) -> bool:
    return wish.at_host and is_nobody(wish.name)
