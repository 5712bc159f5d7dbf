"""Joining a friend's game: by their portrait, or by a name and a code."""

from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFormLayout, QLabel, QLineEdit

from suite import net
from suite.base.addresses import table_mailbox
from suite.base.codes import checked_code, is_nearby_code
from suite.base.deferred import load
from suite.base.messages import InputError, Message
from suite.base.names import MAX_NAME
from suite.games.rejoin import Friend, Ticket
from suite.games.seats import UNNAMED, Seat, person
from suite.play.visit import Visit
from suite.storage.library import StoredLibrary
from suite.ui.pages.friends.directions import Directions
from suite.ui.pages.friends.friend_list import FriendList, friend_portrait
from suite.ui.pages.friends.meeting_place import MeetingPlace, ServerNote, internet_mailbox
from suite.ui.pages.page import Context, Page
from suite.ui.routes import FriendsGame, Join, Rejoin
from suite.ui.style.direction import fill
from suite.ui.style.language import game_title
from suite.ui.style.names import player_name, shown_name, stored_name
from suite.ui.style.theme import GAP, WIDE
from suite.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    announce,
    boxed,
    column,
    row,
    unmirrored,
)
from suite.ui.widgets.dialogs import ErrorLabel
from suite.ui.widgets.sheet import Sheet
from suite.ui.widgets.spoken_fields import make_readable

if TYPE_CHECKING:
    from suite.net.wormholes import WormholeToHost

_BEFORE_ADVICE = 20.0  # Seconds of waiting for a friend on this network.


class JoinPage(Page[Join | Rejoin]):
    """Nothing connects, or looks for tables, until the person chooses a friend or Join."""

    topic = "join"
    left_by_escape = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading.setText(self.tr("Join a Friend"))
        self._route: Join | Rejoin = Join()
        self._friend: Friend | None = None  # Who is being waited for.
        self._visit: Visit | None = None  # Ours to close, until it is handed to the game's page.
        self._connection: WormholeToHost | None = None  # The visit's.
        self._loaded = False  # Whether the network has.
        self._join_when_loaded = False
        self._left = False

        self._friends = FriendList(context)
        self._friends.chosen.connect(self._choose_friend)
        self._friends.changed.connect(self._refresh)
        self._name = QLineEdit(maxLength=10 * MAX_NAME)
        self._code = QLineEdit(maxLength=100, placeholderText=self.tr("Ask your friend for it"))
        self._code.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        unmirrored(self._code)
        fields = QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP)
        fields.setContentsMargins(0, 0, 0, 0)
        fields.addRow(self.tr("Your &name"), self._name)
        fields.addRow(self.tr("&Code"), self._code)
        self._form = boxed(fields)
        self._server_note = ServerNote("")
        self._portrait = Label()
        self._portrait.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._status = Label(role="strong", wrap=True)
        make_readable(self._status)
        self._place = MeetingPlace(context.preferences, "")
        self._place.changed.connect(self._try_to_join)
        self._directions = Directions()
        body = boxed(
            column(
                *(self._friends, self._form, self._server_note),
                *(self._portrait, self._status, self._place, self._directions),
                spacing=WIDE,
            )
        )
        body.setMinimumWidth(480)
        self._join = Button(self.tr("Join"), self._try_to_join, primary=True)
        self._error = ErrorLabel()
        buttons = row(STRETCH, Button(self.tr("Cancel"), self._cancel), self._join)
        self._sheet = Sheet()
        self._sheet.set_contents(column(body), column(self._error, buttons))
        self.set_contents([self.help_button()], self._sheet)
        self._code.textChanged.connect(self._refresh)
        self._directions.changed.connect(self._refresh)
        context.look.changed.connect(self._line_up_fields)

    def open(self, route: Join | Rejoin) -> None:
        self._show_route(route)
        self._join_when_loaded = isinstance(route, Rejoin) or bool(route.code and route.name)
        self._refresh()
        self._load_network()

    def take_over(self, old: "JoinPage") -> None:
        self._show_route(old._route)
        self._friend, self._join_when_loaded = old._friend, old._join_when_loaded
        self._place.take_over(old._place)
        self._directions.take_over(old._directions)
        self._name.setText(old._name.text())
        self._code.setText(old._code.text())
        if old._visit and old._connection:
            visit, old._visit = old._visit, None
            self._follow(visit, old._connection)
        self._refresh()
        self._load_network()

    def leave(self) -> None:
        self._left = True
        self._end_visit()

    def showEvent(self, event: QShowEvent) -> None:
        self._line_up_fields()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._join.isVisible():
            self._join.click()
        else:
            super().keyPressEvent(event)

    def _line_up_fields(self) -> None:
        """Give the labels of both forms one width."""
        labels = [label for label in self.findChildren(QLabel) if label.buddy()]
        for label in labels:
            label.setMinimumWidth(0)  # Or its size hint could never shrink.
        width = max(label.sizeHint().width() for label in labels)
        for label in labels:
            label.setMinimumWidth(width)

    def _show_route(self, route: Join | Rejoin) -> None:
        self._route = route
        wishes = route if isinstance(route, Join) else Join()
        unnamed = {seat.key for seat in UNNAMED}
        known = (seat for seat in self.context.store.people.known() if seat.key not in unnamed)
        self._name.setText(shown_name(wishes.name) or next(map(player_name, known), ""))
        self._code.setText(wishes.code)
        self._error.show_error(net.missing())
        (self._code if self._name.text() else self._name).setFocus()

    def _load_network(self) -> None:
        if not net.missing():
            net.load(self.context.scheduler, self._begin)

    def _begin(self) -> None:
        """Go on now that the network has loaded, so that its modules can be imported at once."""
        if self._left:
            return
        self._loaded = True
        QTimer.singleShot(100, self, partial(load, "suite.ui.pages.turns.page:TurnPage"))
        if self._join_when_loaded:
            self._try_to_join()

    # Where to meet.

    @property
    def _fixed_mailbox(self) -> str:
        return self._route.mailbox if isinstance(self._route, Join) else ""

    def _meets_nearby(self) -> bool:
        """Say what the choice or the code asks for. An unfinished code uses no server yet."""
        if self._fixed_mailbox:
            return False
        if self._friend:
            return self._place.is_nearby
        try:
            return is_nearby_code(checked_code(self._code.text()))
        except InputError:
            return True

    def _server(self) -> str:
        """Return the server for a meeting over the internet, or nothing for the public one."""
        friends_server = self._friend.server if self._friend else ""
        usual = self._fixed_mailbox or self.context.preferences.mailbox
        return self._directions.server or friends_server or usual

    def _mailbox(self) -> str:
        """Return where to connect, or nothing to try every table nearby. Raises InputError."""
        if not self._meets_nearby():
            return internet_mailbox(self._server())
        return table_mailbox(self._directions.address) if self._directions.address else ""

    # Joining.

    def _choose_friend(self, friend: Friend) -> None:
        self._friend = friend
        self._place.set_nearby(friend.was_nearby)
        self._try_to_join()

    def _cancel(self) -> None:
        if self._friend:
            self._stop_waiting(None)
        else:
            self.quit_requested.emit()

    def _try_to_join(self) -> None:
        self._end_visit()
        self._error.show_error(None)
        self._join_when_loaded = not self._loaded
        if not self._loaded:
            self._refresh()
        elif isinstance(self._route, Rejoin):
            bookmark = self._route.bookmark
            self._connect(bookmark.ticket, "", bookmark.seats[bookmark.own_seat])
        else:
            try:
                self._join_as_typed()
            except InputError as error:
                self._stop_waiting(error)

    def _join_as_typed(self) -> None:
        """Join the chosen friend, or else by the code. Raises InputError."""
        name = person(stored_name(self._name.text())).name
        code = "" if self._friend else checked_code(self._code.text())
        ticket = Ticket(self._friend.ticket.secret if self._friend else "", self._mailbox())
        people = self.context.store.people
        (player,) = people.with_portraits([Seat(name)])
        people.remember([player], keep_help=True)
        self._connect(ticket, code, player)

    def _connect(self, ticket: Ticket, code: str, player: Seat) -> None:
        from suite.net.wormholes import WormholeToHost

        # Where multicast is blocked, a friend's table may still be where it was.
        nearby = (each.ticket for each in self.context.store.friends.all() if each.was_nearby)
        remembered = [urlsplit(each.mailbox).netloc for each in nearby if each.mailbox]
        scheduler, library = self.context.scheduler, StoredLibrary(self.context.store)
        connection = WormholeToHost(scheduler, ticket, code, remembered)
        self._follow(Visit(connection, player, library, scheduler), connection)

    def _follow(self, visit: Visit, connection: "WormholeToHost") -> None:
        self._visit, self._connection = visit, connection
        visit.on_change = self._show_visit
        connection.on_notice = self._show_notice
        if self._friend and self._meets_nearby():
            self.context.scheduler.call_later(_BEFORE_ADVICE, self._advise)
        self._show_visit()

    def _end_visit(self) -> None:
        self.context.scheduler.cancel(self._advise)
        if self._connection:
            self._connection.on_notice = lambda: None
        if self._visit:
            self._visit.close()
        self._visit = self._connection = None

    def _stop_waiting(self, problem: Message | None) -> None:
        self._end_visit()
        self._friend, self._join_when_loaded = None, False
        self._error.show_error(problem)
        self._refresh()
        (self._code if self._name.text() else self._name).setFocus()

    # What is shown.

    def _show_visit(self) -> None:
        from suite.net.wormholes import NOT_FOUND

        visit = self._visit
        if visit is None:
            return
        if visit.problem:
            if visit.problem in NOT_FOUND and self._meets_nearby():
                self._advise()
            self._stop_waiting(visit.problem)
        elif visit.view:
            self._visit = None  # It is the game page's now.
            self._end_visit()
            self.requested.emit(FriendsGame(visit))
        else:
            self._refresh()

    def _show_notice(self) -> None:
        """Show the server's notice in the window's bar, where it outlasts this page."""
        if self._connection:
            text = fill(self.tr("The server says: {notice}"), notice=self._connection.notice)
            self.context.notices.post(text, topic="mailbox")

    def _advise(self) -> None:
        is_let_in = self._visit is not None and bool(self._visit.game)
        if not is_let_in:
            self._directions.advise()
            self._sheet.reveal(self._directions)
            self._refresh()

    def _refresh(self) -> None:
        friend, status = self._friend, self._status_text()
        can_choose = isinstance(self._route, Join) and not net.missing()
        shows_form = can_choose and not friend
        is_let_in = self._visit is not None and bool(self._visit.game)
        can_redirect = can_choose and not self._fixed_mailbox and not is_let_in
        self._friends.setVisible(shows_form and not self._friends.is_empty)
        self._form.setVisible(shows_form)
        for widget in (self._friends, self._form):
            widget.setEnabled(not status)
        self._server_note.set_server(self._server())
        uses_server = shows_form and not self._meets_nearby()
        if uses_server and self._server_note.isHidden():
            announce(self, self._server_note.text())
        self._server_note.setVisible(uses_server)
        self._portrait.setVisible(friend is not None)
        if friend:
            self._portrait.setPixmap(friend_portrait(friend, self.context, self))
        self._place.name_server(self._server())
        self._place.setVisible(can_redirect and friend is not None)
        self._directions.setVisible(can_redirect)
        # While a friend is waited for, Join tries again with what has been typed since.
        is_retry = bool(friend and (self._directions.address or self._directions.server))
        self._join.setVisible(shows_form or (is_retry and can_redirect))
        self._join.setEnabled(is_retry or not status)
        self._status.setVisible(bool(status))
        if status != self._status.text():
            self._status.setText(status)
            if (
                status
            ):  # The form has lost the focus. A screen reader says the status as it gets it.
                self._status.setFocus()

    def _status_text(self) -> str:
        if net.missing() or not (self._visit or self._join_when_loaded):
            return ""
        if self._visit and self._visit.game:
            text = self.tr("You are in. The game of {game} starts when everyone has joined.")
            return fill(text, game=game_title(self._visit.game))
        if isinstance(self._route, Rejoin):
            return self.tr("Waiting for the host. On their computer, they choose Continue too.")
        if self._friend:
            text = self.tr("Waiting for {name} to start a game and pick you as a player.")
            return fill(text, name=shown_name(self._friend.name))
        return self.tr("Joining…")
