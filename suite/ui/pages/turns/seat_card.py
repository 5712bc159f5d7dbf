"""One seat in the prompt: a large portrait, a name, and the helping hand."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from suite.base.names import MAX_NAME
from suite.games.seats import NOBODY, Seat, Seating, is_nobody
from suite.ui.pages.turns.portrait_buttons import PortraitButton, PortraitPopup
from suite.ui.style.direction import fill
from suite.ui.style.language import translated
from suite.ui.style.look import Look
from suite.ui.style.names import computer_name, player_name, shown_name, stored_name
from suite.ui.style.theme import TIGHT
from suite.ui.widgets.controls import STRETCH, column, plain_tip, row
from suite.ui.widgets.picture_button import DrawingButton

EMPTY = Seat("")
_BADGE = 0.34  # The size of the buttons beside the portrait, over the portrait's.
_SMALLEST_BADGE = 30


def is_empty(seat: Seat) -> bool:
    return seat.at_host and is_nobody(seat.name)


class SeatCard(QWidget):
    changed = Signal()
    cleared = Signal()  # Its player was sent away.

    def __init__(
        self, look: Look, number: int, seating: Seating, known: Sequence[Seat], spare: str
    ) -> None:
        """`spare` is the picture for a name that is not among the `known`."""
        super().__init__()
        self._look = look
        self._offers_help = seating.offers_help
        self._known = {person.key: person for person in known}
        self._spare = spare
        self._player = EMPTY

        def numbered(text: str) -> str:
            return fill(text, number=number + 1)

        self._face = PortraitButton(look, numbered(self.tr("Picture of player {number}")), None)
        self._face.seat = number
        self._face.clicked.connect(self._offer_pictures)
        self._name = QLineEdit(maxLength=10 * MAX_NAME)  # Too long a name is refused, never cut.
        self._name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._name.setAccessibleName(numbered(self.tr("Name of player {number}")))
        is_optional = number >= seating.counts[0]
        self._placeholder = shown_name(NOBODY) if is_optional else self.tr("Name")
        self._name.textEdited.connect(self._rename)
        self._help = _HandButton(look, numbered(self.tr("A helping hand for player {number}")))
        self._help.clicked.connect(self._set_help)
        clear = numbered(self.tr("Remove player {number}"))
        self._clear = DrawingButton(look, clear, "controls/remove", self._send_away)
        for badge in (self._help, self._clear):
            policy = badge.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # So that the portrait stays in the middle.
            badge.setSizePolicy(policy)

        left, right = column(STRETCH, self._help), column(self._clear, STRETCH)
        pictures = row(STRETCH, left, self._face, right, STRETCH, spacing=0)
        self.setLayout(column(pictures, self._name, spacing=TIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    @property
    def player(self) -> Seat:
        """The seat as it is filled in, for `Seating.seat` to check."""
        return self._player

    @property
    def shown_name(self) -> str:
        return self._name.text() or self._name.placeholderText()

    def seat(self, player: Seat) -> None:
        if player.level:
            name = computer_name(player.level)
        elif player.guest and not player.name:
            name = self.tr("A friend")
        else:
            name = player_name(player)
        self._name.setText(name)
        self._name.setCursorPosition(0)
        self._name.setReadOnly(not player.at_host)
        if not player.level:
            player = replace(player, portrait=player.portrait or self._spare)
        self._show(player)

    def set_side(self, side: float) -> None:
        """Ask for a portrait `side` pixels high."""
        self._face.set_side(side)
        for badge in (self._help, self._clear):
            badge.set_side(max(_SMALLEST_BADGE, side * _BADGE))
        self.setFixedWidth(self._face.sizeHint().width() + 2 * self._help.sizeHint().width())

    def take_focus(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def _show(self, player: Seat) -> None:
        can_be_helped = self._offers_help and not player.level
        self._player = replace(player, helped=player.helped and can_be_helped)
        is_taken = not is_empty(player)
        self._face.player = player if is_taken else None
        self._face.setEnabled(player.at_host)
        self._face.update()
        has_picture = is_taken and player.at_host
        self._face.setAccessibleDescription(translated(player.portrait) if has_picture else "")
        # A screen reader would say the placeholder after a name too.
        self._name.setPlaceholderText("" if self._name.text() else self._placeholder)
        self._help.setChecked(self._player.helped)
        self._help.setVisible(can_be_helped and is_taken)
        self._clear.setVisible(is_taken)
        self.changed.emit()

    def _rename(self, text: str) -> None:
        """A known name brings its picture and its help; they do not stay for the next name."""
        typed = replace(self._player, name=stored_name(text))
        if person := self._known.get(typed.key):
            typed = replace(typed, portrait=person.portrait, helped=person.helped)
        elif self._player.key in self._known:
            typed = replace(typed, portrait=self._spare, helped=False)
        self._show(typed)

    def _set_help(self) -> None:
        self._show(replace(self._player, helped=self._help.isChecked()))

    def _send_away(self) -> None:
        if self._clear.hasFocus():
            self.take_focus()
        self.seat(EMPTY)
        self.cleared.emit()

    def _offer_pictures(self) -> None:
        if is_empty(self._player):
            self.take_focus()
        else:
            popup = PortraitPopup(self._look, self._face, self._player.portrait)
            popup.chosen.connect(self._set_picture)
            popup.show()

    def _set_picture(self, portrait: str) -> None:
        self._spare = portrait
        self._show(replace(self._player, portrait=portrait))


class _HandButton(DrawingButton):
    """The helping hand: an outline when it is off, and in colour when it is on."""

    def __init__(self, look: Look, name: str) -> None:
        super().__init__(look, name, "controls/hand")
        self.setCheckable(True)
        #: A match is two cards that belong together, not a contest.
        meaning = self.tr(
            "A helping hand lights up a match that has been shown, unless its player is ahead."
        )
        self.setToolTip(plain_tip(meaning))

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        self.drawing = "players/hand" if self.isChecked() else "controls/hand"
        super().draw_picture(painter, rect)
