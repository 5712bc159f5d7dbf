"""A table's address and a server, which few guests need, and so are folded away."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from suite.ui.style.theme import GAP
from suite.ui.widgets.controls import STRETCH, Button, Label, boxed, column, row, unmirrored


class Directions(QWidget):
    changed = Signal()  # With each key.

    def __init__(self) -> None:
        super().__init__()
        self._address = QLineEdit(maxLength=300, placeholderText=self.tr("On this network"))
        self._server = QLineEdit(maxLength=300, placeholderText=self.tr("Over the internet"))
        unmirrored(self._address, self._server)
        for field in (self._address, self._server):
            field.textChanged.connect(self.changed)
        self._advice = Label(
            self.tr(
                "Check that both computers are on the same Wi-Fi, and that the host's firewall "
                "allows Card Suite. Or type the address that the host sees."
            ),
            wrap=True,
        )
        form = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.tr("&Address"), self._address)
        form.addRow(self.tr("&Server"), self._server)
        fields = boxed(column(self._advice, form))
        self._unfold = Button(self.tr("Address or Server…"))
        self._unfold.setProperty("role", "compact")
        self._unfold.setCheckable(True)
        self._unfold.toggled.connect(fields.setVisible)
        self.setLayout(column(row(self._unfold, STRETCH), fields))
        fields.hide()
        self._advice.hide()

    @property
    def address(self) -> str:
        return self._address.text().strip()

    @property
    def server(self) -> str:
        return self._server.text().strip()

    @property
    def is_unfolded(self) -> bool:
        return self._unfold.isChecked()

    def advise(self) -> None:
        """Unfold, and say what to try when the host's table is not found."""
        self._unfold.setChecked(True)
        self._advice.show()

    def take_over(self, old: "Directions") -> None:
        self._address.setText(old._address.text())
        self._server.setText(old._server.text())
        self._unfold.setChecked(old.is_unfolded)
        self._advice.setHidden(old._advice.isHidden())
