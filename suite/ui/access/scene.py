"""What a player is offered at this moment: the controls in front, less what the game rules out."""

from math import inf

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenuBar, QWidget

from suite.play.clock import Scheduler
from suite.ui.access.targets import Target, in_rows, is_large, on_screen, targets_in
from suite.ui.pages.menu.page import MenuPage
from suite.ui.pages.turns.play_area import PlayArea
from suite.ui.style.language import translate
from suite.ui.style.theme import GAP
from suite.ui.widgets.controls import Button, discard
from suite.ui.widgets.dialogs import Dialog
from suite.ui.widgets.grid import Cell
from suite.ui.widgets.won_pairs import WonPairs

PATIENCE = 15.0  # Seconds of waiting for someone else's move, after which Quit is offered.
_GO_ON_SIZE = QSize(150, 72)


class Scene:
    def __init__(self, window: QMainWindow, scheduler: Scheduler) -> None:
        self.window = window
        self._now = scheduler.now
        self._go_on: Button | None = None
        self._step: int | None = None  # Of the game, while its move is someone else's.
        self._waiting_since = inf

    @property
    def surface(self) -> QWidget:
        """The popup, dialog or window that is in front."""
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    @property
    def offers_go_on(self) -> bool:
        return self._go_on is not None

    def system_dialog(self) -> QDialog | None:
        """Return the dialog for a file or a printer, if one is open. The system may draw it."""
        dialogs = self.window.findChildren(QDialog)
        return next((d for d in dialogs if d.isVisible() and not isinstance(d, Dialog)), None)

    def targets(self) -> list[Target]:
        """Return what may be pressed now. While a pause waits for a click, Go On is among it."""
        area = self._play_area()
        self._offer_go_on(area)
        if self.window.isMinimized():
            return []
        found = targets_in(self.surface)
        if not any(page.isVisible() for page in self.window.findChildren(MenuPage)):
            found = [target for target in found if not isinstance(target.widget, QMenuBar)]
        if area is None or area.view is None:
            return found
        moves = () if area.view.waits_for_click else area.view.playable
        playable = {area.stage.board.cells[move] for move in moves}
        # A pile would lengthen every round of the highlight, and open when it is only looked at.
        return [
            t for t in found if t.widget in playable or not isinstance(t.widget, Cell | WonPairs)
        ]

    def rows(self) -> list[list[Target]]:
        """Return the rows to scan, from the likeliest on. There are none during others' turns."""
        targets = self.targets()
        if self._rests():
            return []
        if go_on := [target for target in targets if target.widget is self._go_on]:
            return [go_on]  # The highlight keeps still while the player learns the cards.
        rows = in_rows(targets, self.surface.isRightToLeft())
        first = min(range(len(rows)), key=lambda n: self._rank(rows[n]), default=0)
        return rows[first:] + rows[:first]

    def close(self) -> None:
        self._offer_go_on(None)

    def _rank(self, row: list[Target]) -> int:
        if is_large(row[0]):
            return 0
        if isinstance(row[0].widget, Cell):
            return 1
        focus = self.surface.focusWidget()
        return 2 if any(target.widget is focus for target in row) else 3

    def _play_area(self) -> PlayArea | None:
        areas = self.window.findChildren(PlayArea) if self.surface is self.window else []
        return next((area for area in areas if area.isVisible()), None)

    def _rests(self) -> bool:
        """Return whether the game goes on without the player, and not yet for too long."""
        area = self._play_area()
        view = area.view if area else None
        if area and area.finale:
            return True
        if not view or view.playable or view.waits_for_click or view.ended or view.held_up:
            self._step = None
            return False
        if view.step != self._step:
            self._step, self._waiting_since = view.step, self._now()
        return bool(view.mine) and self._now() - self._waiting_since < PATIENCE

    def _offer_go_on(self, area: PlayArea | None) -> None:
        """Show a button for the click that may be anywhere, since a gaze is always somewhere."""
        if area and _waits_for_click(area):
            if self._go_on is None:
                self._go_on = Button(translate("Access", "Go On"), self._click_table)
                self._go_on.setProperty("role", "primary")
                self._go_on.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                self._go_on.setParent(self.window)
                self._go_on.show()
            self._go_on.setGeometry(self._free_corner(area, self._go_on))
        elif self._go_on:
            discard(self._go_on)
            self._go_on = None

    def _free_corner(self, area: PlayArea, button: Button) -> QRect:
        """Return a place below the players' panels, or on the heading if a card lies there."""
        room = on_screen(area).adjusted(GAP, GAP, -GAP, -GAP)
        place = QRect(room.topLeft(), button.sizeHint().expandedTo(_GO_ON_SIZE))
        place.moveBottom(room.bottom())
        if area.isRightToLeft():
            place.moveRight(room.right())
        if any(on_screen(cell).intersects(place) for cell in area.stage.board.cells):
            place.setHeight(button.sizeHint().height())
            place.moveBottom(room.top() - 2 * GAP)
        return QRect(self.window.mapFromGlobal(place.topLeft()), place.size())

    def _click_table(self) -> None:
        if area := self._play_area():
            left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
            press = QMouseEvent(
                QEvent.Type.MouseButtonPress, QPointF(), QPointF(), left, left, plain
            )
            area.mousePressEvent(press)


def _waits_for_click(area: PlayArea) -> bool:
    """Return whether a pause waits for a click, or the result does, as with a screen reader."""
    view = area.view
    if view is None:
        return False
    return view.waits_for_click or (view.ended and not (area.finale or area.result_sheet))
