"""Making do in a window that is small for the size of its text."""

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QMenu, QWidget

from suite.ui.style.theme import SMALL, font
from suite.ui.widgets.controls import Button, boxed, row

_ROOMY_LINES = 35  # A window's shorter side needs this many lines of small text.


def is_cramped(widget: QWidget) -> bool:
    """Return whether the window of `widget` is small for the size of its text."""
    window = widget.window()
    return min(window.width(), window.height()) < _ROOMY_LINES * QFontMetrics(font(SMALL)).height()


class FoldingButtons(QWidget):
    """A row of buttons that can fold into one, whose menu then offers those that are not hidden."""

    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self._buttons = buttons
        self._unfolded = boxed(row(*buttons))
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._folded = Button(self.tr("Menu"))
        self._folded.setMenu(self._menu)
        self.setLayout(row(self._unfolded, self._folded))
        self.set_folded(False)

    def set_folded(self, folded: bool) -> None:
        self._unfolded.setHidden(folded)
        self._folded.setVisible(folded)

    def _fill_menu(self) -> None:
        self._menu.clear()
        for button in self._buttons:
            if button.isVisibleTo(self._unfolded):
                self._menu.addAction(button.text(), button.click)
