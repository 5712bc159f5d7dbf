"""A sheet laid on the table, for prompts and results."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from suite.ui.style.theme import GAP, ROOMY, TIGHT, WIDE
from suite.ui.widgets.controls import STRETCH, column, row


class Sheet(QWidget):
    """Centres a panel in its space. Short of room, the body scrolls and the footer stays."""

    def set_contents(self, body: QLayout, footer: QLayout) -> None:
        layout = column(_Scroller(body), footer, spacing=GAP + TIGHT)
        layout.setContentsMargins(ROOMY, WIDE, ROOMY, WIDE)
        panel = QFrame()
        panel.setProperty("role", "sheet")
        panel.setLayout(layout)
        self.setLayout(column(STRETCH, row(STRETCH, panel, STRETCH, spacing=0), STRETCH, spacing=0))


class _Scroller(QScrollArea):
    """Asks for all the room that its contents need, which a plain scroll area does not."""

    def __init__(self, body: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._holder = QWidget()
        self._holder.setLayout(body)
        self.setWidget(self._holder)
        self._holder.setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        size = self._holder.sizeHint()
        height = max(size.height(), self._holder.heightForWidth(size.width()))
        return QSize(size.width() + self.verticalScrollBar().sizeHint().width(), height)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)
