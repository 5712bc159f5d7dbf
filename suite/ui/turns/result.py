"""The sheet that says how a game came out."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt

from suite.ui.theme import GAP, WIDE
from suite.ui.widgets import svg
from suite.ui.widgets.controls import STRETCH, Button, ElidedLabel, Item, Label, column, row
from suite.ui.widgets.sheet import Sheet


class ResultSheet(Sheet):
    def __init__(self, headline: str, details: Item, buttons: Sequence[Button]) -> None:
        super().__init__()
        trophy = Label()
        trophy.setPixmap(svg.pixmap("trophy", QSize(64, 64), self.devicePixelRatioF()))
        title = ElidedLabel(headline, "title")
        for label in (trophy, title):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._first = buttons[-1]
        heading = column(trophy, title, spacing=0)
        self.set_contents(
            column(heading, details, row(STRETCH, *buttons, STRETCH), spacing=WIDE - GAP // 2)
        )

    def take_focus(self) -> None:
        self._first.setFocus()
