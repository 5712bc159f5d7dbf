"""The board and the players' panels. It draws a view, and knows nothing else of the game."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from suite.base.deferred import deferred
from suite.play.view import View
from suite.ui.pages.turns.board import Board, portrait_of
from suite.ui.pages.turns.words import Words, own_seat
from suite.ui.style.look import Look
from suite.ui.style.names import player_name
from suite.ui.style.theme import GAP, RADIUS
from suite.ui.widgets.controls import STRETCH, ElidedLabel, Label, boxed, column, discard, row
from suite.ui.widgets.cramped import is_cramped
from suite.ui.widgets.player_panel import Player, PlayerPanel, usual_width
from suite.ui.widgets.won_pairs import WonPairs

_pairs_dialog = deferred("suite.ui.widgets.pairs_dialog:PairsDialog")

BoardMaker = Callable[[Look, QWidget], Board[Any, Any]]  # The widget is the stage, to animate on.

_BOARD_STRETCH = 4
_SHEET_STRETCH = 3
_MAX_CARD_ROWS = 4  # Rows of won cards, in all the panels together.
_CELLS_PER_CARD_ROW = 10  # A board needs one more such row for this many cells.


class Stage(QWidget):
    """Arranges the board, a panel for each player, a footer and the result sheet.

    In an upright or cramped window the panels are a strip above the board. In a cramped one the
    footnote goes, and so does a footer that is only the caption.
    """

    def __init__(
        self,
        look: Look,
        board: BoardMaker,
        words: Words[Any],
        footer: QWidget,
        footer_is_caption: bool = False,
    ) -> None:
        super().__init__()
        self.board = board(look, self)
        self.panels: list[PlayerPanel] = []
        self.footnote = Label(role="small", wrap=True)
        self._look = look
        self._words = words
        self._caption = footer if footer_is_caption else None

        self._seats = column()
        self._players = column(self._seats)
        self._side = boxed(column(self._players, STRETCH, self.footnote, spacing=0))
        self.banner = _Banner(look, self._side)
        self._middle = QGridLayout()
        self._middle.addWidget(self.board, 0, 0)
        self._middle.setColumnStretch(0, _BOARD_STRETCH)
        self._halves = row(self._side, column(self._middle, footer))
        self._halves.setStretch(1, 5)
        self.setLayout(self._halves)
        self._upright = self._cramped = False
        self._sheet: QWidget | None = None
        look.changed.connect(self._arrange)

    def lay_out(self, view: View[Any]) -> None:
        """Make the panels and the board's cells for a game that has just been opened."""
        self.board.settle()
        for panel in self.panels:
            discard(panel)
        tokens = self.board.tokens or [""] * len(view.seats)
        self.panels = [
            PlayerPanel(
                self._look,
                Player(
                    player_name(seat),
                    portrait_of(seat, n),
                    seat.helped,
                    tokens[n],
                    n == own_seat(view),
                ),
            )
            for n, seat in enumerate(view.seats)
        ]
        for panel in self.panels:
            panel.pile.clicked.connect(self._show_pile)
            self._seats.addWidget(panel)
        self.board.lay_out(view)
        self._arrange()

    def show_view(self, view: View[Any]) -> None:
        for cell in self.board.cells:
            cell.set_pending(False)
        self.board.show_view(view)
        self.footnote.setText(self._words.footnote(view))
        self.show_banner(view)
        points = self._words.points(view)
        for seat, panel in enumerate(self.panels):
            active = seat == view.acting and not view.ended
            figures = self._words.standing(view, seat)
            panel.show_standing(figures, points[seat], self.board.pile(view, seat), active)

    def show_banner(self, view: View[Any]) -> None:
        caption = self._words.caption(view, self.board.numbers())
        self.banner.setText(caption if self.board.needs_caption(view) else "")
        self._place_banner()

    def add_below_panels(self, widget: QWidget) -> None:
        """Add a widget below the panels, or at the end of their strip."""
        self._players.addWidget(widget)

    def show_result(self, sheet: QWidget | None) -> None:
        """Make room for a sheet, or with None take that room back."""
        self._sheet = sheet
        self._place_sheet()
        if sheet:
            sheet.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (self._upright, self._cramped) != self._room():
            self._arrange()
        self._fit_side()
        self._place_banner()

    @property
    def _has_strip(self) -> bool:
        return self._upright or self._cramped

    def _room(self) -> tuple[bool, bool]:
        """Return whether the window is upright, and whether it is cramped."""
        return self.window().height() > self.window().width(), is_cramped(self)

    def _arrange(self) -> None:
        """Put the panels beside the board, or in a strip above it."""
        self._upright, self._cramped = self._room()
        direction = QBoxLayout.Direction
        policy = QSizePolicy.Policy
        if self._has_strip:
            outer, inner = direction.TopToBottom, direction.LeftToRight
            self._side.setSizePolicy(policy.Ignored, policy.Maximum)
        else:
            outer, inner = direction.LeftToRight, direction.TopToBottom
            self._side.setSizePolicy(policy.Ignored, policy.Ignored)
        self._halves.setDirection(outer)
        self._halves.setStretch(0, 0 if self._has_strip else 1)
        self._halves.setSpacing(0 if self._has_strip else GAP)
        self._players.setDirection(inner)
        self._players.setStretch(0, 1 if self._has_strip else 0)
        self._seats.setDirection(inner)
        self.footnote.setHidden(self._cramped)
        if self._caption:
            self._caption.setHidden(self._cramped)
        self._fit_side()
        for panel in self.panels:
            panel.arrange(self._has_strip, self._card_rows())
        self._place_sheet()
        self._place_banner()

    def _place_banner(self) -> None:
        stands_in = self._cramped and self._caption is not None
        self.banner.setVisible(stands_in and bool(self.banner.text()))
        if not self.banner.isHidden():
            self.banner.setGeometry(0, 0, self.width(), self._seats.sizeHint().height())
            self.banner.raise_()

    def _card_rows(self) -> int:
        """Return how many rows of won cards each panel has room for."""
        if not self.board.holds_cards:
            return 0
        if self._has_strip:
            return 1
        needed = 1 + len(self.board.cells) // _CELLS_PER_CARD_ROW
        return min(needed, _MAX_CARD_ROWS // len(self.panels))

    def _fit_side(self) -> None:
        self._side.setMinimumWidth(0 if self._has_strip else min(usual_width(), self.width() // 4))

    def _place_sheet(self) -> None:
        """Lay the sheet over the board, or next to it if the board must stay in sight."""
        apart = self._sheet is not None and self.board.result_beside
        beside = apart and (not self._upright)
        below = apart and self._upright
        self._middle.setColumnStretch(1, _SHEET_STRETCH if beside else 0)
        self._middle.setRowStretch(0, _BOARD_STRETCH)
        self._middle.setRowStretch(1, _SHEET_STRETCH if below else 0)
        if self._sheet:
            self._middle.removeWidget(self._sheet)
            self._middle.addWidget(self._sheet, 1 if below else 0, 1 if beside else 0)

    def _show_pile(self) -> None:
        if isinstance(pile := self.sender(), WonPairs):
            _pairs_dialog(self, self._look, pile.accessibleName(), pile.pairs).open()


class _Banner(ElidedLabel):
    """Shows a hint over the strip of panels, where it covers no card and moves none."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(role="heading")
        self.setParent(parent)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()
        self._look = look

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self._look.theme.accent), 2))
            painter.setBrush(QColor(self._look.theme.surface))
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), RADIUS, RADIUS)
        super().paintEvent(event)
