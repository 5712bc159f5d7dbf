"""Telling someone with the ordinary mouse or keyboard from a switch, which sends the same."""

from math import inf

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QTabBar,
)

from suite.play.clock import Scheduler
from suite.ui.access.scene import Scene
from suite.ui.widgets.controls import PRESS_KEYS
from suite.ui.widgets.grid import Cell

AT_WORK = 20.0  # Seconds for which a dialog or a text field stays the carer's.
_AIMING = 3.0  # A click is aimed if the pointer has travelled within this many seconds.
_TRAVEL = 30  # In pixels. A mouse that serves as a switch may be nudged by less.

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_COMMAND_KEYS = (_Key.Key_Escape, _Key.Key_Control, _Key.Key_Alt, _Key.Key_Meta)
_COMMAND = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_TEXT_FIELDS = (QLineEdit, QPlainTextEdit, QAbstractSpinBox)
_CONTROLS = (QAbstractButton, QComboBox, QMenuBar, QTabBar, *_TEXT_FIELDS)


class Carer:
    """A switch neither moves the pointer nor holds Ctrl, so whoever does is a carer."""

    def __init__(self, scene: Scene, scheduler: Scheduler) -> None:
        self._scene = scene
        self._now = scheduler.now
        self._acted_at = self._travelled_at = -inf
        self._pointer: QPoint | None = None

    @property
    def is_at_work(self) -> bool:
        """Whether a carer is in a dialog, a menu or a text field, and so has all the input."""
        is_typing = isinstance(QApplication.focusWidget(), _TEXT_FIELDS)
        is_lately = self._now() - self._acted_at < AT_WORK
        return is_lately and (is_typing or self._scene.surface is not self._scene.window)

    def arrive(self) -> None:
        self._acted_at = self._now()

    def leave(self) -> None:
        self._acted_at = -inf

    def note_pointer(self, place: QPoint) -> None:
        if self._pointer is None or (place - self._pointer).manhattanLength() > _TRAVEL:
            self._pointer, self._travelled_at = place, self._now()
            if self.is_at_work:
                self.arrive()

    def claims_key(self, event: QKeyEvent) -> bool:
        is_command = event.key() in _COMMAND_KEYS or bool(event.modifiers() & _COMMAND)
        # Space and Enter do not prolong the work, or a waiting player would never get a turn.
        if is_command or (self.is_at_work and event.key() not in PRESS_KEYS):
            self.arrive()
        return is_command or self.is_at_work

    def claims_click(self, event: QMouseEvent) -> bool:
        is_touch = event.device().type() == QInputDevice.DeviceType.TouchScreen
        has_travelled = self._now() - self._travelled_at < _AIMING
        surface = self._scene.surface
        under = surface.childAt(surface.mapFromGlobal(event.globalPosition().toPoint()))
        if is_touch:  # The whole screen is a switch, but for the menu bar.
            is_aimed = isinstance(under, QMenuBar)
        else:
            is_on_control = isinstance(under, _CONTROLS) and not isinstance(under, Cell)
            is_aimed = has_travelled and (is_on_control or surface is not self._scene.window)
        if is_aimed:
            self.arrive()
        return is_aimed or self.is_at_work
