"""One seat in the prompt: a picture, a name, person or computer, and the helping hand."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget

from suite.base.names import MAX_NAME
from suite.games.seats import NOBODY, PORTRAITS, Seat, Seating
from suite.ui.pages.turns.board import portrait_of
from suite.ui.style import svg
from suite.ui.style.direction import fill
from suite.ui.style.language import translated
from suite.ui.style.look import Look
from suite.ui.style.names import computer_name, level_name, player_name, shown_name, stored_name
from suite.ui.widgets.controls import Button
from suite.ui.widgets.flow import Flow

_FACE = QSize(32, 32)
_GUEST = "guest"


class SeatRow(QWidget):
    changed = Signal()

    def __init__(
        self,
        look: Look,
        number: int,
        seating: Seating,
        seat: Seat,
        known: Sequence[Seat],
        guests: Mapping[Seat, str],
        spare: str,
    ) -> None:
        super().__init__()
        self._look = look
        self._number = number
        self._known = {person.key: person for person in known}
        self._guests = {_GUEST + guest.key: guest for guest in guests}  # By their item's data.
        self._portrait = self._typed = self._stored = ""
        self._spare = spare  # The picture for a name that is not known.
        self._recognised = seat.key in self._known

        self._face = Button("")
        self._face.setProperty("role", "bare")
        self._face.setIconSize(_FACE)
        self._face.setAccessibleName(fill(self.tr("Picture of player {number}"), number=number + 1))
        self._face.setToolTip(self.tr("Choose a picture"))
        self._pictures = QMenu(self._face)
        self._pictures.aboutToShow.connect(self._fill_pictures)
        self._pictures.triggered.connect(self._choose_picture)
        self._face.setMenu(self._pictures)

        self._name = QLineEdit(maxLength=10 * MAX_NAME)  # Too long a name is refused, never cut.
        self._name.setMinimumWidth(170)
        self._name.setAccessibleName(fill(self.tr("Name of player {number}"), number=number + 1))
        optional = number >= seating.counts[0]
        self._name.setPlaceholderText(shown_name(NOBODY) if optional else self.tr("Name"))
        self._kind = QComboBox()
        self._kind.setAccessibleName(fill(self.tr("Player {number} is"), number=number + 1))
        self._kind.addItem(self.tr("Person"))
        for level in seating.levels:
            self._kind.addItem(fill(self.tr("Computer: {level}"), level=level_name(level)), level)
        if seating.counts[-1] > 1:
            self._kind.insertItem(1, self.tr("A friend on another device"), _GUEST)
            for index, (data, guest) in enumerate(self._guests.items(), 1):
                self._kind.insertItem(index, guests[guest], data)
        self._help = Button(self.tr("Helping hand"))
        self._help.setCheckable(True)
        self._help.setIcon(svg.pixmap("players/hand", _FACE, self.devicePixelRatioF()))
        self._help.setIconSize(QSize(20, 20))
        self._help.setAccessibleName(
            fill(self.tr("A helping hand for player {number}"), number=number + 1)
        )

        self.setLayout(Flow(self._face, self._name, self._kind, self._help))
        self._kind.setVisible(bool(seating.levels))
        self._help.setVisible(seating.offers_help)
        self._name.textChanged.connect(self._note_name)
        self.seat(seat)
        self._kind.currentIndexChanged.connect(self._show)
        self._name.textChanged.connect(self._recognise)
        self._help.toggled.connect(self.changed)
        look.changed.connect(self._show)

    def wish(self) -> Seat:
        kind, helped = (
            self._kind.currentData(),
            self._help.isChecked() and not self._help.isHidden(),
        )
        if kind in self._guests:
            return replace(self._guests[kind], helped=helped)
        if kind == _GUEST:
            return Seat("", helped=helped, portrait=self._portrait, guest=True)
        return Seat(self._stored, kind, helped and not kind, self._portrait)

    def seat(self, seat: Seat) -> None:
        kind = seat.level
        if seat.guest:
            kind = _GUEST + seat.key if _GUEST + seat.key in self._guests else _GUEST
        self._kind.setCurrentIndex(max(0, self._kind.findData(kind)) if kind else 0)
        if not kind:
            self._name.setText(player_name(seat))
        self._portrait = seat.portrait or self._portrait or self._spare
        self._help.setChecked(seat.helped)
        self._show()

    def take_focus(self) -> None:
        (self._name if self._name.isEnabled() else self._kind).setFocus()
        self._name.selectAll()

    def _note_name(self, text: str) -> None:
        self._stored = stored_name(text)  # Now, while the language is the one that it was typed in.

    def _recognise(self) -> None:
        """A known name brings its picture and its help; they do not stay for the next name."""
        if self._name.isEnabled():
            person = self._known.get(self.wish().key)
            self._portrait = person.portrait if person else self._spare
            if person or self._recognised:
                self._help.setChecked(bool(person and person.helped))
            self._recognised = person is not None
            self._draw_face()
        self.changed.emit()

    def _show(self) -> None:
        kind, was_person = self._kind.currentData(), self._name.isEnabled()
        self._name.setEnabled(not kind)
        self._help.setEnabled(kind in (None, _GUEST, *self._guests))
        if kind:
            self._typed = self._name.text() if was_person else self._typed
            self._name.setText(self._name_of(kind))
        elif not was_person:
            self._name.setText(self._typed)
        self._name.setCursorPosition(0)
        self._draw_face()
        self.changed.emit()

    def _name_of(self, kind: str) -> str:
        """Return the name shown for a seat that is not played at this keyboard."""
        if kind in self._guests:
            return player_name(self._guests[kind])
        return self.tr("A friend") if kind == _GUEST else computer_name(kind)

    def _draw_face(self) -> None:
        portrait, ratio = portrait_of(self.wish(), self._number), self.devicePixelRatioF()
        self._face.setIcon(portrait.pixmap(_FACE.width(), ratio, self._look.theme))

    def _fill_pictures(self) -> None:
        self._pictures.clear()
        for name in PORTRAITS if self._name.isEnabled() else ():
            icon = svg.pixmap(f"motifs/{name}", _FACE, self.devicePixelRatioF())
            self._pictures.addAction(icon, translated(name)).setData(name)

    def _choose_picture(self, action: QAction) -> None:
        self._portrait = self._spare = action.data()
        self._draw_face()
