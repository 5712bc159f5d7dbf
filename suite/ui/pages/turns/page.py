"""The page of a game in which players take turns. A game supplies its board and its words."""

import random
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from suite.base.messages import InputError
from suite.games.record import Record, Result
from suite.games.seats import Seat
from suite.ui.pages.page import Context, Page
from suite.ui.pages.registry import game_title
from suite.ui.pages.turns.session import Session
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Item,
    announce,
    column,
    discard,
    row,
)
from suite.ui.widgets.grid import CellGrid
from suite.ui.widgets.player_panel import PlayerPanel, usual_width

if TYPE_CHECKING:  # Each is imported when it is first shown, so that a deal starts sooner.
    from suite.ui.pages.turns.prompt import Prompt
    from suite.ui.pages.turns.result import ResultSheet

SessionT = TypeVar("SessionT", bound=Session[Any])


class TurnPage(Page, Generic[SessionT]):
    """Data goes round once: a click, the session, a new state, and `refresh` draws that state."""

    finished = Signal(object)  # The Result.

    session_type: type[SessionT]
    panels_hold_cards = False
    result_beside_board = False  # Rather than over it.

    def __init__(
        self, context: Context, board: CellGrid[Any], buttons: Sequence[Button] = ()
    ) -> None:
        super().__init__(context)
        self.rules = self.session_type.rules
        self.session: SessionT | None = None
        self.prompt: Prompt | None = None
        self.result_sheet: ResultSheet | None = None
        self.panels: list[PlayerPanel] = []
        self.footnote = ElidedLabel(role="muted")
        self.caption = ElidedLabel(role="heading")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._board = board
        self._on_screen = True
        self._announced = ""

        self._panel_column = column()
        side = QWidget()
        side.setMinimumWidth(usual_width())
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        side.setLayout(column(self._panel_column, STRETCH, self.footnote))
        self._stage = QGridLayout()
        self._stage.addWidget(board, 0, 0)
        self._stage.setColumnStretch(0, 4)
        self.middle = column(self._stage, self.caption)
        self._table = QWidget()
        halves = row(side, self.middle)
        halves.setStretch(0, 1)
        halves.setStretch(1, 5)
        self._table.setLayout(halves)
        self._body = column(self._table)
        new_game = Button(self.tr("New Game"), self.new_game)
        self.set_contents([*buttons, self.help_button(), new_game, self.quit_button()], self._body)
        board.activated.connect(self._cell_activated)

    # What a game supplies.

    def new_setup(self, rematch_of: Record | None) -> Mapping[str, Any]:
        return {}

    def make_prompt(self, seats: Sequence[Seat]) -> "Prompt":
        from suite.ui.pages.turns.prompt import Prompt

        return Prompt(self.context.look, self.rules, seats)

    def set_up(self, session: SessionT) -> None:
        """Prepare the board for a game."""
        raise NotImplementedError

    def draw(self, session: SessionT) -> None:
        """Bring the board, the panels and the caption into line with the session."""
        raise NotImplementedError

    def report_move(self, session: SessionT) -> None:
        """Sound and announce the move that was just made."""
        raise NotImplementedError

    def result_details(self, session: SessionT, result: Result) -> Item:
        raise NotImplementedError

    def result_buttons(self) -> list[Button]:
        return [Button(self.tr("Rematch"), self._rematch, primary=True)]

    def headline(self, result: Result) -> str:
        if result.winner is None:
            return self.tr("It's a draw")
        return self.tr("{name} wins").format(name=result.winner)

    # Starting and stopping.

    def greet(self) -> None:
        self.ask()

    def new_game(self) -> None:
        self.ask()

    def ask(self, seats: Sequence[Seat] = ()) -> None:
        """Open the prompt. A game on the table waits, untouched, behind it."""
        if self.prompt is None:
            current = self.session.record.seats if self.session else self.remembered_seats()
            self.prompt = self.make_prompt(seats or current)
            self.prompt.accepted.connect(self.begin)
            self.prompt.cancelled.connect(self._cancel_prompt)
            self._body.addWidget(self.prompt)
            self.prompt.show()
            self.refresh()
        self.prompt.take_focus()

    def begin(self, seats: Sequence[Seat]) -> None:
        self.context.store.last_seats.set(self.rules.game, seats)
        self._start(tuple(seats), first=0, rematch_of=None)

    def remembered_seats(self) -> Sequence[Seat]:
        try:
            return self.rules.seat(self.context.store.last_seats.get(self.rules.game))
        except InputError:
            return [Seat(self.tr("Player {number}").format(number=number)) for number in (1, 2)]

    def load(self, record: Record, game_id: int | None) -> None:
        self._end_session()
        self._close_prompt()
        session = self.session = self.session_type(self.context, record, game_id, self)
        session.moved.connect(self._moved)
        session.changed.connect(self.refresh)
        self.panels = [
            PlayerPanel(self.context.look, index, seat.name, self.panels_hold_cards)
            for index, seat in enumerate(record.seats)
        ]
        for panel in self.panels:
            self._panel_column.addWidget(panel)
        self.set_up(session)
        self.refresh()
        self.take_focus()
        self.context.sounds.prepare()

    def set_on_screen(self, on_screen: bool) -> None:
        self._on_screen = on_screen
        self.refresh()

    def leave(self) -> None:
        self._end_session()

    # Showing the game.

    def refresh(self) -> None:
        self._table.setVisible(self.prompt is None)
        if session := self.session:
            session.set_running(self._on_screen and self.prompt is None)
            self.draw(session)
            self._show_result(session)
        self.heading.setText(self.heading_text())
        if self.isVisible() and not self.prompt and self.heading.text() != self._announced:
            self._announced = self.heading.text()
            announce(self, self._announced)

    def heading_text(self) -> str:
        if self.prompt or not self.session:
            title = game_title(self.rules.game)
            return self.tr("A new game of {game}").format(game=title)
        if self.session.ended and self.session.result:
            return self.headline(self.session.result)
        return self.tr("{name}'s turn").format(name=self.session.seat.name)

    def wants_result(self, session: SessionT) -> bool:
        return session.ended

    def take_focus(self) -> None:
        (self.prompt or self.result_sheet or self._board).take_focus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.session:
            self.session.go_on()

    def _show_result(self, session: SessionT) -> None:
        if not self.wants_result(session):
            self._close_result()
        elif self.result_sheet is None and (result := session.result):
            from suite.ui.pages.turns.result import ResultSheet

            details, won = self.result_details(session, result), result.winner is not None
            sheet = ResultSheet(self.headline(result), won, details, self.result_buttons())
            self.result_sheet = sheet
            self._stage.addWidget(sheet, 0, int(self.result_beside_board))
            self._stage.setColumnStretch(1, 3 if self.result_beside_board else 0)
            sheet.show()
            self.take_focus()
        self._board.setEnabled(self.result_sheet is None)

    def _close_result(self) -> None:
        if self.result_sheet:
            discard(self.result_sheet)
            self.result_sheet = None
            self._stage.setColumnStretch(1, 0)

    def _close_prompt(self) -> None:
        if self.prompt:
            discard(self.prompt)
            self.prompt = None

    def _cancel_prompt(self) -> None:
        if self.session is None:
            self.quit_requested.emit()
            return
        self._close_prompt()
        self.refresh()
        self.take_focus()

    def _start(self, seats: tuple[Seat, ...], first: int, rematch_of: Record | None) -> None:
        setup = self.new_setup(rematch_of)
        self.load(Record(self.rules.game, seats, first, setup, random.getrandbits(62)), None)

    def _rematch(self) -> None:
        if self.session:
            last = self.session.record
            self._start(last.seats, (last.first + 1) % len(last.seats), last)

    def _end_session(self) -> None:
        if self.session:
            self.session.set_running(False)
            self.session.deleteLater()
            self.session = None
        self._close_result()
        for panel in self.panels:
            discard(panel)
        self.panels = []
        self._announced = ""

    def _cell_activated(self, index: int) -> None:
        if self.session:
            self.session.click(index)

    def _moved(self) -> None:
        if session := self.session:
            self.report_move(session)
            if session.result:
                self.context.sounds.play("win")
                self.finished.emit(session.result)
