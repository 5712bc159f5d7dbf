"""A message for when there is no window, and no console either."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from suite.ui.shell.application import application
from suite.ui.style import translations
from suite.ui.style.preferences import SYSTEM


def tell(text: str) -> None:
    """Show `text` in a message box, and wait until it is closed."""
    with application():
        translations.use(translations.resolved(SYSTEM))
        box = QMessageBox(QMessageBox.Icon.Warning, "Card Suite", text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
