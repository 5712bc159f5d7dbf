"""Playing with one or two switches, each of which sends a key or a click."""

from functools import reduce

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMainWindow
from shiboken6 import isValid

from suite.ui.access.carer import Carer
from suite.ui.access.method import Method
from suite.ui.access.scanning import Debouncer, Scanner, Stop
from suite.ui.access.targets import Target, on_screen, scroller_of
from suite.ui.pages.page import Context
from suite.ui.style.direction import fill
from suite.ui.style.language import joined, translate
from suite.ui.style.preferences import ONE_SWITCH
from suite.ui.widgets.controls import announce
from suite.ui.widgets.grid import Cell

Switch = int | Qt.MouseButton  # A key or a button.

# What switch interfaces usually send for the first of two switches. Anything else picks.
_MOVERS = (Qt.Key.Key_Space, Qt.Key.Key_Tab, Qt.Key.Key_1, Qt.MouseButton.LeftButton)
_MOST_NAMED = 3


class Switches(Method):
    def __init__(self, window: QMainWindow, context: Context) -> None:
        super().__init__(window, context)
        self._has_one = context.preferences.play_with == ONE_SWITCH
        self.scanner: Scanner[Target] = Scanner(context.scheduler, self._show)
        self._debouncer = Debouncer(context.scheduler)
        self._down: set[Switch] = set()  # Those whose press no widget has seen.
        self._shown: Stop[Target] | None = None
        self._carer = Carer(self.scene, context.scheduler)
        if self.scene.surface is not window:  # A carer has just chosen this in Settings.
            self._carer.arrive()

    def follow(self) -> None:
        self.scanner.seconds = self.context.preferences.scan_seconds if self._has_one else None
        rows = self.scene.rows()
        self.scanner.offer([] if self._carer.is_at_work else rows)
        self._show()

    def close(self) -> None:
        self.scanner.offer([])
        super().close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return self._takes_key(event)
        if isinstance(event, QMouseEvent):
            return self._takes_click(event)
        return event.type() == QEvent.Type.ContextMenu and self.player_acted_last

    def _takes_key(self, event: QKeyEvent) -> bool:
        if event.isAutoRepeat() and event.key() in self._down:
            event.accept()
            return True
        if event.type() == QEvent.Type.KeyRelease:
            return self._release(event.key())
        if self._carer.claims_key(event):
            self.player_acted_last = False
            return False
        event.accept()  # This keeps the key from being a shortcut.
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._operate(event.key())
        return True

    def _takes_click(self, event: QMouseEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove:
            self._carer.note_pointer(event.globalPosition().toPoint())
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            return self._release(event.button())
        if event.type() == QEvent.Type.MouseButtonDblClick:  # A press has come just before it.
            return event.button() in self._down
        if self._carer.claims_click(event):
            self.player_acted_last = False
            self._down.discard(event.button())
            return False
        self._operate(event.button())
        return True

    def _release(self, switch: Switch) -> bool:
        if switch not in self._down:
            return False
        self._down.remove(switch)
        self._debouncer.release()
        return True

    def _operate(self, switch: Switch) -> None:
        self._down.add(switch)
        self.player_acted_last = True
        self._carer.leave()
        # In a pause the caption says that Space or a click goes on, so either switch must.
        picks = self._has_one or switch not in _MOVERS or self.scene.offers_go_on
        if not self._debouncer.press(picks):
            return
        seen = self.scanner.stop
        self.follow()
        if seen is None or self.scanner.stop != seen:
            return  # The press was not meant for what is there now.
        if not picks:
            self.scanner.step()
        elif target := self.scanner.pick():
            self.press(target)

    def _show(self) -> None:
        stop, surface = self.scanner.stop, self.scene.surface
        is_new, self._shown = stop != self._shown, stop
        if stop is None or not all(isValid(target.widget) for target in stop.items):
            self.marker.clear()
            return
        first = stop.items[0]
        around = reduce(QRect.united, (target.rect for target in stop.items))
        if is_new:
            announce(surface, _name(stop))
            if scroller := scroller_of(first.widget):
                before = on_screen(first.widget).topLeft()
                scroller.ensureWidgetVisible(first.widget)
                around = around.translated(on_screen(first.widget).topLeft() - before)
        is_way_out = stop.leads_back or first.closes_popup
        self.marker.frame(surface, around, _name(stop) if is_way_out else "")


def _name(stop: Stop[Target]) -> str:
    """Return what a screen reader says of a stop."""
    first = stop.items[0].widget
    if stop.leads_back:
        return translate("Access", "Back", "out of a row that was picked by mistake")
    if len(stop.items) > 1 and isinstance(first, Cell):
        return fill(translate("Access", "Row {number}"), number=first.place[0] + 1)
    if len(stop.items) > _MOST_NAMED:  # The voice must keep up with the highlight.
        text = translate("Access", "From {first} to {last}", "a row of buttons")
        return fill(text, first=stop.items[0].name, last=stop.items[-1].name)
    return joined([target.name for target in stop.items])
