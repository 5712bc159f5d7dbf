"""The way into a lesson, for a projector: a QR code, and a short address and number."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from suite.ui.pages.school.poster import PosterLabel
from suite.ui.pages.school.session import ClassSession
from suite.ui.style.direction import fill, isolated
from suite.ui.widgets.qr_code import QrCode

if TYPE_CHECKING:
    from suite.net.web.link import WebLink

_CAPTION, _LINE = 0.09, 0.16  # Heights, over the QR code's side.
_SMALLEST = 150


class Invitation(QWidget):
    """It grows with the room that it is given."""

    def __init__(self, session: ClassSession) -> None:
        super().__init__()
        self._session = session
        self._link: WebLink | None = None
        self.qr_code = QrCode(_SMALLEST)
        self.qr_code.setAccessibleName(self.tr("A QR code that leads to this game"))
        self._caption = PosterLabel(bold=False)
        self.address = PosterLabel()
        self.number = PosterLabel()
        for part in (self.qr_code, self._caption, self.address, self.number):
            part.setParent(self)
        self.setMinimumSize(_SMALLEST, _SMALLEST)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def refresh(self) -> None:
        link = self._session.link
        if link and link != self._link:
            self.qr_code.show_modules(link.qr_modules())
            self.address.setText(isolated(link.address))
            grouped = f"{link.number[:3]}-{link.number[3:]}"
            self.number.setText(fill(self.tr("Number: {number}"), number=grouped))
        self._link = link
        for part in (self.qr_code, self.address, self.number):
            part.setVisible(link is not None)
        if not self._session.classroom.door_open:
            self._caption.setText(self.tr("The door is closed."))
        elif link:
            self._caption.setText(self.tr("Scan the QR code, or open this address:"))
        else:
            self._caption.setText("" if self._session.problem else self.tr("Making a code…"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        whole = 1 + _CAPTION + 2 * _LINE
        side = min(self.width(), int(self.height() / whole))
        top = int(self.height() - side * whole) // 2
        self.qr_code.setFixedSize(side, side)
        self.qr_code.move((self.width() - side) // 2, top)
        top += side
        for label, share in (
            (self._caption, _CAPTION),
            (self.address, _LINE),
            (self.number, _LINE),
        ):
            label.setGeometry(QRect(0, top, self.width(), int(side * share)))
            top += label.height()
