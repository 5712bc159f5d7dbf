"""The choice of where to meet, which inviting and joining share."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from suite.base.addresses import checked_mailbox
from suite.ui.style.direction import fill
from suite.ui.style.preferences import Preferences
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import Label, column
from suite.ui.widgets.flow import Flow


def internet_mailbox(server: str) -> str:
    """Return `server`, or else the public one. Raises InputError if it is no real address.

    Call it once the network has loaded.
    """
    from suite.net.session import PUBLIC_MAILBOX

    return checked_mailbox(server or PUBLIC_MAILBOX)


class ServerNote(Label):
    """Says which server a game over the internet goes through, and what that server sees."""

    def __init__(self, server: str) -> None:
        super().__init__(role="small", wrap=True)
        self.set_server(server)

    def set_server(self, server: str) -> None:
        """With no `server`, name the public one."""
        if server:
            whose = fill(self.tr("Over the internet, you meet at {server}."), server=server)
        else:
            whose = self.tr(
                "Over the internet, you meet at relay.magic-wormhole.io, a public server that the "
                "author of magic-wormhole runs as a favour."
            )
        sees = self.tr(
            "It sees your internet addresses and when you play. Names and cards are encrypted."
        )
        self.setText(f"{whose} {sees}")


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
        self._note = ServerNote(preferences.mailbox)
        self.setLayout(column(Flow(self._nearby, self._internet, spacing=WIDE), self._note))
        self._note.hide()
        self._internet.setAccessibleDescription(self._note.text())
        self._internet.toggled.connect(self._note.setVisible)
        self._internet.toggled.connect(self.changed)

    @property
    def is_nearby(self) -> bool:
        return not (self._fixed_mailbox or self._internet.isChecked())

    def mailbox(self) -> str:
        """Return the server to meet at, or nothing for this network.

        Call it once the network has loaded. Raises InputError if Settings holds no real address.
        """
        if self._fixed_mailbox or not self._internet.isChecked():
            return self._fixed_mailbox
        return internet_mailbox(self._preferences.mailbox)

    def set_nearby(self, nearby: bool) -> None:
        """Make the choice, without emitting `changed`."""
        with QSignalBlocker(self):
            (self._nearby if nearby else self._internet).setChecked(True)

    def name_server(self, server: str) -> None:
        """Name this server in the note, in place of the one in Settings."""
        self._note.set_server(server)
        self._internet.setAccessibleDescription(self._note.text())

    def take_over(self, old: "MeetingPlace") -> None:
        self.set_nearby(old._nearby.isChecked())
