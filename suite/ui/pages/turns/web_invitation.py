"""The part of an invitation that is for a browser: a QR code, and a short address and number."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from suite.ui.style.direction import fill, isolated
from suite.ui.style.theme import TIGHT, WIDE
from suite.ui.widgets.controls import STRETCH, Label, column, row
from suite.ui.widgets.qr_code import QrCode
from suite.ui.widgets.spoken_fields import make_readable

if TYPE_CHECKING:
    from suite.net.web.link import WebLink

_QR_SIDE = 210


class WebInvitation(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.link: WebLink | None = None
        self.qr_code = QrCode(_QR_SIDE)
        self.qr_code.setAccessibleName(self.tr("A QR code that leads to this game"))
        self._address = Label(role="heading")
        self._number = Label(role="heading")
        make_readable(self._address, self._number)
        words = column(
            Label(self.tr("On a phone or tablet"), "heading", wrap=True),
            Label(
                self.tr("Point its camera at the QR code. There is nothing to install."), wrap=True
            ),
            STRETCH,
            Label(self.tr("No camera? Open this address in a browser:"), "muted", wrap=True),
            row(self._address, STRETCH),  # It reads left to right in any language.
            self._number,
            spacing=TIGHT,
        )
        self.setLayout(row(self.qr_code, words, spacing=WIDE))
        self.hide()

    def show_link(self, link: "WebLink | None") -> None:
        self.setVisible(link is not None)
        if link and link != self.link:
            self.qr_code.show_modules(link.qr_modules())
            self._address.setText(isolated(link.address))
            spoken = self.tr("The address to open in a browser: {address}")
            self._address.setAccessibleName(fill(spoken, address=link.address))
            grouped = f"{link.number[:3]}-{link.number[3:]}"
            self._number.setText(fill(self.tr("Number: {number}"), number=grouped))
        self.link = link
