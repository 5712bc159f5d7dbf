"""A sheet laid on the table, for prompts and results."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

from suite.ui.theme import ROOMY, WIDE
from suite.ui.widgets.controls import STRETCH, column, row


class Sheet(QScrollArea):
    """Centres a panel in its space, and scrolls if a large font makes the panel too big."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.panel = QFrame()
        self.panel.setProperty("role", "sheet")
        holder = QWidget()
        holder.setLayout(
            column(STRETCH, row(STRETCH, self.panel, STRETCH, spacing=0), STRETCH, spacing=0)
        )
        self.setWidget(holder)
        holder.setAutoFillBackground(False)

    def set_contents(self, layout: QLayout) -> None:
        layout.setContentsMargins(ROOMY, WIDE, ROOMY, WIDE)
        self.panel.setLayout(layout)
