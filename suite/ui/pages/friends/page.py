"""What inviting and joining share: loading the network, and choosing where to meet."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from suite import net
from suite.net.addresses import checked_mailbox
from suite.play.link import Link
from suite.play.opening import Opening
from suite.ui.deferred import preload
from suite.ui.pages.page import Context, Page
from suite.ui.style.direction import fill
from suite.ui.style.theme import WIDE
from suite.ui.widgets.controls import Label, column
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.flow import Flow


class MeetingPlace(QWidget):
    """On this network, unless the internet is chosen. That choice is never remembered."""

    changed = Signal()

    def __init__(self, own_mailbox: str) -> None:
        super().__init__()
        nearby = QRadioButton(self.tr("On this network"))
        nearby.setChecked(True)
        self._internet = QRadioButton(self.tr("Over the internet"))
        self._internet.toggled.connect(self.changed)
        if own_mailbox:
            whose = fill(
                self.tr("Over the internet, you meet at {server}, as set in Settings."),
                server=own_mailbox,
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
        self.setLayout(
            column(
                Flow(nearby, self._internet, spacing=WIDE),
                Label(f"{whose} {sees}", "small", wrap=True),
            )
        )

    @property
    def over_internet(self) -> bool:
        return self._internet.isChecked()


class FriendsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.opening = Opening()
        self.place = MeetingPlace(context.preferences.mailbox)
        self.error = ErrorLabel()
        self.link: Link | None = None  # Ours to close, until it is handed to the game's page.
        self.loaded = False
        self._left = False

    def begin(self) -> None:
        """The network has been loaded, so any module of `suite.net` can be imported at once."""
        raise NotImplementedError

    def open(self, opening: Opening) -> None:
        self.opening = opening
        self.place.setVisible(not opening.mailbox and opening.saved is None)
        if lack := net.missing():
            self.place.hide()
            self.error.show_error(lack)
        else:
            net.load(self.context.scheduler, self._begin_if_here)

    def hand_on(self) -> Opening | None:
        return None if self.link else self.opening

    def leave(self) -> None:
        self._left = True
        self.close_link()

    def close_link(self) -> None:
        if self.link:
            self.link.close()
            self.link = None

    def chosen_mailbox(self) -> str:
        """Empty for this network. Raises InputError if the one in Settings is no address."""
        from suite.net.meeting import PUBLIC_MAILBOX

        if self.opening.mailbox or not self.place.over_internet:
            return self.opening.mailbox
        return checked_mailbox(self.context.preferences.mailbox or PUBLIC_MAILBOX)

    def hand_over(self, game: str) -> None:
        link, self.link = self.link, None
        self.requested.emit(Opening(game, link=link))

    def _begin_if_here(self) -> None:
        if not self._left:
            self.loaded = True
            self.begin()
            QTimer.singleShot(100, self, partial(preload, "pages.turns.page"))
