"""Buttons that move through a game, each with its key."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence
from PySide6.QtWidgets import QWidget

from suite.ui.style import svg
from suite.ui.style.direction import fill
from suite.ui.style.look import Look
from suite.ui.widgets.controls import Button, add_key, boxed, plain_tip, row, unmirrored

_ICON = QSize(18, 18)


class TransportButton(Button):
    """A playback button with an icon and a shortcut, which its tool tip names."""

    def __init__(
        self,
        look: Look,
        icon: str,
        name: str,
        key: Qt.Key,
        on_click: Callable[[], object],
        primary: bool = False,
    ) -> None:
        super().__init__("", on_click, primary)
        self._look = look
        self._primary = primary
        self._keys = QKeySequence(key)
        # A button's own shortcut waits for a press animation, and so drops quick presses.
        self.key_action = add_key(self, name, self._keys, self.click)
        self.setIconSize(_ICON)
        self.show_as(icon, name)
        look.changed.connect(self._draw_icon)

    def show_as(self, icon: str, name: str) -> None:
        self._icon = icon
        self.setAccessibleName(name)
        keys = self._keys.toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(plain_tip(fill(self.tr("{action} ({keys})"), action=name, keys=keys)))
        self._draw_icon()

    def _draw_icon(self) -> None:
        ink = self._look.theme.on_accent if self._primary else self._look.theme.text
        ratio = self.devicePixelRatioF()
        self.setIcon(QIcon(svg.pixmap(f"controls/{self._icon}", _ICON, ratio, ink)))


def transport(*buttons: TransportButton) -> QWidget:
    """Return a row of playback buttons. It is never mirrored, as on any media player."""
    box = boxed(row(*buttons))
    unmirrored(box)
    return box
