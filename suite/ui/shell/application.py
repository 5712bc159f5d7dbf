"""Qt's application: our own, or that of a program which calls us."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from suite.base.system import APPLICATION_ID, NoWindowError
from suite.ui.routes import OpenFile
from suite.ui.style import translations
from suite.ui.widgets.spoken_fields import spoken_fields


class Application(QApplication):
    requested = Signal(object)  # A Route.

    def __init__(self) -> None:
        super().__init__(["cardsuite", "-style", "Fusion"])  # What widgets.qss is made for.
        self.setApplicationName("Card Suite")
        self.setDesktopFileName(APPLICATION_ID)  # Wayland finds the icon and the menu entry by it.

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # How macOS says that a file was double-clicked.
            self.requested.emit(OpenFile(event.file()))
            return True
        return super().event(event)


@contextmanager
def application() -> Iterator[None]:
    """Qt, ready for the window. A program's own application is left as it was found."""
    running = QApplication.instance() or Application()
    if not isinstance(running, QApplication):
        raise NoWindowError("this program's Qt application has no widgets: make it a QApplication")
    palette, font = QApplication.palette(), QApplication.font()
    try:
        with translations.restored_afterwards(), spoken_fields(running):
            yield
    finally:
        QApplication.setPalette(palette)
        if QApplication.font() != font:
            QApplication.setFont(font)
