"""The prompt before a game: who plays, and whatever else the game wants to ask."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontInfo, QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from suite.base.messages import InputError
from suite.catalogue import TURN_GAMES
from suite.games.seats import Seat
from suite.ui.pages.turns.draft import Draft
from suite.ui.pages.turns.interface import OptionsForm
from suite.ui.pages.turns.seat_picker import SeatPicker
from suite.ui.style import svg
from suite.ui.style.language import game_title
from suite.ui.style.look import Look
from suite.ui.style.theme import HEADING, font
from suite.ui.widgets.controls import STRETCH, Button, column, row
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.picture_button import DrawingButton
from suite.ui.widgets.sheet import Sheet

_TEXT_LINES = 4.4  # The names, two rows of captions and Start, in lines of ordinary text.
_ACROSS, _ACROSS_UPRIGHT = 8.5, 6.5  # How many portraits the width must hold.
_START_TEXT = 0.22  # The least height of Start's letters, over a portrait's.
_TILE_SHAPE = 1.5
# In pixels.
_SPACING = 150  # All the margins and gaps from top to bottom.
_SMALLEST_PORTRAIT, _LARGEST_PORTRAIT = 48, 180
_TOOL_SIZE = 40


class Prompt(Sheet):
    accepted = Signal(object)  # The Draft, with seats that the game accepts.
    cancelled = Signal()
    game_chosen = Signal(str)  # The key of another game, for the same people.

    def __init__(
        self,
        look: Look,
        draft: Draft,
        known: Sequence[Seat],
        guests: Sequence[Seat],
        friends: Sequence[Seat],
        form: OptionsForm | None,
    ) -> None:
        """`known` have played here, `guests` are in the room now, and `friends` need no code."""
        super().__init__()
        self.form = form
        self._draft = draft
        self._look = look
        self._players = SeatPicker(look, draft.seating, draft.seats, known, guests, friends)
        self._error = ErrorLabel()
        #: A button: begin the game.
        self._start_button = Button(self.tr("Start"), self._start)
        self._start_button.setProperty("role", "large")
        self._players.changed.connect(self._describe_start)
        self._describe_start()
        cancel = DrawingButton(look, self.tr("Cancel"), "controls/cancel", self._cancel)
        self._more = DrawingButton(look, self.tr("More Options"), "controls/options")
        self._more.setCheckable(True)
        self._more.toggled.connect(self._unfold)
        # The menu, where others change game, would end the room.
        games = self._game_buttons() if guests else []
        for button in (cancel, self._more, *games):
            button.set_side(_TOOL_SIZE)

        body = column(self._players)
        if form:
            body.addWidget(form)
            body.addWidget(form.extras)
        buttons = row(row(cancel, *games, STRETCH), self._start_button, row(STRETCH, self._more))
        for outer in (0, 2):  # Equal shares keep Start in the middle.
            buttons.setStretch(outer, 1)
        self.set_contents(body, column(self._error, buttons))
        self._more.setVisible(form is not None)
        self._unfold(False)
        look.changed.connect(self._fit)

    def take_focus(self) -> None:
        if self._players.needs_a_name():
            self._players.take_focus()
        else:
            self._start_button.setFocus()

    def draft(self) -> Draft:
        """Return what the prompt holds now, whether or not it could be played."""
        filled = (seat for seat in self._players.wishes() if seat.name or seat.guest or seat.level)
        options = self.form.options() if self.form else self._draft.options
        return replace(self._draft, seats=tuple(filled), options=options)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():  # Perhaps the very key that opened the prompt.
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Make the pictures as large as the room beside the text allows."""
        upright = self.height() > self.width()
        rows = (3 if self.form else 2) + (2 if upright else 0)
        text = _SPACING + _TEXT_LINES * QFontMetrics(font()).height()
        across = _ACROSS_UPRIGHT if upright else _ACROSS
        side = min((self.height() - text) / rows, self.width() / across)
        side = round(max(_SMALLEST_PORTRAIT, min(side, _LARGEST_PORTRAIT)))
        self._players.fit(side, upright)
        if self.form:
            self.form.fit(side, upright)
        self._fit_start(side)
        # Innermost first. Qt would take a turn of the event loop for each level, and flicker.
        for layout in filter(None, map(QWidget.layout, reversed(self.findChildren(QWidget)))):
            layout.activate()
        self.scroller.updateGeometry()

    def _fit_start(self, side: int) -> None:
        """Let Start grow with the pictures, with a triangle for those who cannot read it."""
        pixels = max(QFontInfo(font(HEADING)).pixelSize(), round(side * _START_TEXT))
        size, ink = QSize(pixels, pixels), self._look.theme.on_accent
        self._start_button.setStyleSheet(f"font-size: {pixels}px")
        self._start_button.setIcon(svg.pixmap("controls/play", size, self.devicePixelRatioF(), ink))
        self._start_button.setIconSize(size)

    def _describe_start(self) -> None:
        self._start_button.setAccessibleDescription(self._players.line_up())

    def _game_buttons(self) -> list[DrawingButton]:
        self._games = QButtonGroup(self)
        buttons = [DrawingButton(self._look, game_title(key), f"tiles/{key}") for key in TURN_GAMES]
        for number, (key, button) in enumerate(zip(TURN_GAMES, buttons, strict=True)):
            button.shape = _TILE_SHAPE
            button.setCheckable(True)
            button.setChecked(key == self._draft.game)
            self._games.addButton(button, number)
        self._games.idClicked.connect(self._choose_game)
        return buttons

    def _choose_game(self, number: int) -> None:
        self.game_chosen.emit(list(TURN_GAMES)[number])

    def _unfold(self, shown: bool) -> None:
        """Show or hide the extras. A dot on their button tells of one that is set and hidden."""
        if self.form:
            self.form.extras.setVisible(shown)
            if shown:
                self.reveal(self.form.extras)
            is_marked = self.form.is_unusual() and not shown
            self._more.drawing = "controls/options-set" if is_marked else "controls/options"
            self._more.setAccessibleDescription(
                self.tr("Some options have been changed") if is_marked else ""
            )

    def _cancel(self) -> None:
        self.cancelled.emit()

    def _start(self) -> None:
        try:
            seats = self._draft.seating.seat(self._players.wishes())
        except InputError as error:
            self._error.show_error(error)
        else:
            if self.form:
                self.form.submit()
            self.accepted.emit(replace(self.draft(), seats=seats))
