"""Playing by resting the pointer, as with an eye tracker or a head mouse. Clicks work as ever."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMainWindow

from suite.ui.access.dwelling import Dwell
from suite.ui.access.method import Method
from suite.ui.access.targets import Target, on_screen, scroller_of
from suite.ui.pages.page import Context
from suite.ui.widgets.grid import Cell

_LEAST_SLACK, _MOST_SLACK = 8, 32  # How far the pointer may stray from a target, in pixels.


class RestingPointer(Method):
    def __init__(self, window: QMainWindow, context: Context) -> None:
        super().__init__(window, context)
        seconds = context.preferences.dwell_seconds
        self.dwell: Dwell[Target] = Dwell(context.scheduler, seconds, self._show, self._pick)
        self._targets: list[Target] = []
        self._pointer: QPoint | None = None  # On the screen. None while it is outside the window.

    def follow(self) -> None:
        self.dwell.seconds = self.context.preferences.dwell_seconds
        near_before = self._near()
        self._targets = [target for target in self.scene.targets() if _is_in_sight(target)]
        appeared = [target for target in self._near() if target not in near_before]
        if appeared:  # The pointer did not go there, so the player has not chosen it.
            self.dwell.reset(spent=self._under() or appeared[0])
        elif self.dwell.target not in self._targets and not self._is_turned_card():
            self.dwell.reset()
        self._aim()

    def close(self) -> None:
        self.dwell.reset()
        super().close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self._pointer = event.globalPosition().toPoint()
            self._aim()
        elif kind == QEvent.Type.Leave and watched is self.scene.surface.windowHandle():
            self._pointer = None
            self._aim()
        elif kind in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress):
            self.player_acted_last = False
            self.dwell.reset(spent=self._under())
        return False

    def _is_turned_card(self) -> bool:
        """Return whether the player is looking at the card just turned, and not its neighbour."""
        target = self.dwell.target
        return self.dwell.is_spent and target is not None and isinstance(target.widget, Cell)

    def _aim(self) -> None:
        held = self.dwell.target
        is_held = held in self._near() or (self.dwell.is_spent and self._is_near(held))
        self.dwell.point_at(held if is_held else self._under())

    def _under(self) -> Target | None:
        return next((target for target in self._targets if self._is_on(target, 0)), None)

    def _near(self) -> list[Target]:
        return list(filter(self._is_near, self._targets))

    def _is_near(self, target: Target | None) -> bool:
        if target is None:
            return False
        quarter = min(target.rect.width(), target.rect.height()) // 4
        return self._is_on(target, max(_LEAST_SLACK, min(quarter, _MOST_SLACK)))

    def _is_on(self, target: Target, slack: int) -> bool:
        if self._pointer is None:
            return False
        if target.closes_popup:  # Like a click, a rest outside a popup closes it.
            return not target.rect.contains(self._pointer)
        return target.rect.adjusted(-slack, -slack, slack, slack).contains(self._pointer)

    def _pick(self, target: Target) -> None:
        offered = self.scene.targets()
        if target in offered:
            self.press(offered[offered.index(target)])

    def _show(self) -> None:
        target = self.dwell.target
        if target and self.dwell.progress and not target.closes_popup:
            self.marker.ring(self.scene.surface, target.rect, self.dwell.progress)
        else:
            self.marker.clear()


def _is_in_sight(target: Target) -> bool:
    scroller = scroller_of(target.widget)
    return scroller is None or on_screen(scroller).contains(target.rect.center())
