"""The choice of where to meet, which inviting and joining share."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from suite.base.addresses import checked_mailbox
from suite.ui.style.direction import fill
from suite.ui.style.preferences import Preferences
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import Label, column
from suite.ui.widgets.flow import Flow


class MeetingPlace(QWidget):
    """On this network, unless the internet is chosen. With a fixed mailbox there is no choice."""

    changed = Signal()

    def __init__(self, preferences: Preferences, fixed_mailbox: str) -> None:
        super().__init__()
        self._preferences = preferences
        self._fixed_mailbox = fixed_mailbox
        if fixed_mailbox:
            self.hide()
        self._nearby = QRadioButton(self.tr("On this network"))
        self._nearby.setChecked(True)
        self._internet = QRadioButton(self.tr("Over the internet"))
        self._internet.toggled.connect(self.changed)
        if preferences.mailbox:
            whose = fill(
                self.tr("Over the internet, you meet at {server}, as set in Settings."),
                server=preferences.mailbox,
            )
        else:
            whose = self.tr(
                "Over the internet, you meet at relay.magic-wormhole.io, a public server that the "
                "author of magic-wormhole runs as a favour."
            )
        sees = self.tr(
            "It sees your internet addresses and when you play. Names and cards are encrypted."
        )
        self._internet.setAccessibleDescription(f"{whose} {sees}")
        server_note = Label(f"{whose} {sees}", "small", wrap=True)
        self.setLayout(column(Flow(self._nearby, self._internet, spacing=WIDE), server_note))
        server_note.hide()
        self._internet.toggled.connect(server_note.setVisible)

    @property
    def is_nearby(self) -> bool:
        return not (self._fixed_mailbox or self._internet.isChecked())

    def mailbox(self) -> str:
        """Return the server to meet at, or nothing for this network.

        Call it once the network has loaded. Raises InputError if Settings holds no real address.
        """
        from suite.net.session import PUBLIC_MAILBOX

        if self._fixed_mailbox or not self._internet.isChecked():
            return self._fixed_mailbox
        return checked_mailbox(self._preferences.mailbox or PUBLIC_MAILBOX)

    def set_nearby(self, nearby: bool) -> None:
        """Make the choice, without emitting `changed`."""
        with QSignalBlocker(self):
            (self._nearby if nearby else self._internet).setChecked(True)

    def take_over(self, old: "MeetingPlace") -> None:
        self.set_nearby(old._nearby.isChecked())
