"""The sheet that says how a game came out."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt

from suite.ui.style import svg
from suite.ui.style.theme import GAP, TIGHT
from suite.ui.widgets.controls import STRETCH, Button, ElidedLabel, Item, Label, column, row
from suite.ui.widgets.sheet import Sheet


class ResultSheet(Sheet):
    def __init__(self, headline: str, won: bool, details: Item, buttons: Sequence[Button]) -> None:
        super().__init__()
        emblem = Label()
        emblem.setPixmap(
            svg.pixmap("trophy" if won else "icon", QSize(64, 64), self.devicePixelRatioF())
        )
        title = ElidedLabel(headline, "title")
        for label in (emblem, title):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        title.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._title = title
        body = column(column(emblem, title, spacing=0), details, spacing=GAP + TIGHT)
        self.set_contents(body, row(STRETCH, *buttons, STRETCH))

    def take_focus(self) -> None:
        # Not a button: the key that played the last move may well be pressed once more.
        self._title.setFocus()
