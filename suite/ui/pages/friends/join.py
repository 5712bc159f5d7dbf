"""Joining a friend's game: a name, a code and a table."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QLineEdit, QListWidget

from suite import net
from suite.base.addresses import checked_code, table_mailbox
from suite.base.deferred import load
from suite.base.messages import InputError, Message
from suite.base.names import MAX_NAME
from suite.catalogue import TURN_GAMES
from suite.games.rejoin import Ticket
from suite.games.seats import UNNAMED, Seat, person
from suite.play.visit import Visit
from suite.storage.library import StoredLibrary
from suite.ui.pages.friends.meeting_place import MeetingPlace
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

if TYPE_CHECKING:
    from suite.net.discovery import Table, TableFinder

_LOOKING = 1.5  # Seconds for every table to answer, before a command takes the only one.


class JoinPage(Page[Join | Rejoin]):
    topic = "join"
    left_by_escape = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading.setText(self.tr("Join a friend"))
        self._route: Join | Rejoin = Join()
        self._visit: Visit | None = None  # Ours to close, until it is handed to the game's page.
        self._finder: TableFinder | None = None
        self._tables: list[Table] = []
        self._loaded = False  # Whether the network has.
        self._join_when_loaded = False
        self._left = False

        self._name = QLineEdit(maxLength=10 * MAX_NAME)
        self._code = QLineEdit(maxLength=100, placeholderText=self.tr("The host sees it"))
        self._list = QListWidget()
        self._list.setAccessibleName(self.tr("Tables on this network"))
        self._list.setMaximumHeight(5 * self.fontMetrics().height())
        self._list.currentRowChanged.connect(self._choose_table)
        self._address = QLineEdit(placeholderText=self.tr("if the table is not in the list"))
        self._fields = self._name, self._code, self._address
        unmirrored(self._code, self._address)
        who, where = (QFormLayout(horizontalSpacing=GAP, verticalSpacing=GAP) for _ in range(2))
        who.addRow(self.tr("Your &name"), self._name)
        who.addRow(self.tr("&Code"), self._code)
        where.addRow(self.tr("&Table"), self._list)
        where.addRow(self.tr("&Address"), self._address)
        who.setContentsMargins(0, 0, 0, 0)
        where.setContentsMargins(0, 0, 0, 0)
        self._nearby = boxed(where)
        self._form_column = column(who, self._nearby, spacing=WIDE)
        self._form = boxed(self._form_column)
        self._form.setMinimumWidth(440)
        self._status = Label(role="strong", wrap=True)
        self._status.hide()
        self._join = Button(self.tr("Join"), self._try_to_join, primary=True)
        self._error = ErrorLabel()
        buttons = row(STRETCH, Button(self.tr("Cancel"), self.quit_requested), self._join)
        sheet = Sheet()
        sheet.set_contents(column(self._form, self._status), column(self._error, buttons))
        self.set_contents([self.help_button()], sheet)

    def open(self, route: Join | Rejoin) -> None:
        self._show_route(route)
        self._join_when_loaded = isinstance(route, Join) and bool(route.code and route.name)
        self._load_network()

    def take_over(self, old: "JoinPage") -> None:
        self._show_route(old._route)
        self._place.take_over(old._place)
        for field, old_field in zip(self._fields, old._fields, strict=True):
            field.setText(old_field.text())
        if old._visit:
            visit, old._visit = old._visit, None
            self._follow(visit)
        self._load_network()

    def leave(self) -> None:
        self._left = True
        self.context.scheduler.cancel(self._join_only_table)
        self._stop_looking()
        self._end_visit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._join.isVisible():
            self._join.click()
        else:
            super().keyPressEvent(event)

    def _show_route(self, route: Join | Rejoin) -> None:
        self._route = route
        wishes = route if isinstance(route, Join) else Join()
        self._place = MeetingPlace(self.context.preferences, wishes.mailbox)
        self._place.changed.connect(self._show_place)
        self._form_column.insertWidget(1, self._place)
        self._place.setVisible(not wishes.mailbox)
        unnamed = {seat.key for seat in UNNAMED}
        known = (seat for seat in self.context.store.people.known() if seat.key not in unnamed)
        self._name.setText(shown_name(wishes.name) or next(map(player_name, known), ""))
        self._code.setText(wishes.code)
        lack = net.missing()
        self._error.show_error(lack)
        for widget in (self._form, self._join):
            widget.setVisible(isinstance(route, Join) and not lack)
        if isinstance(route, Rejoin) and not lack:
            self._say(self._waiting_text())
        self._show_place()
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
        self._show_place()
        knows_where = not self._place.is_nearby or bool(self._address.text())
        if isinstance(self._route, Rejoin) and not self._visit:
            bookmark = self._route.bookmark
            self._connect(bookmark.ticket, "", bookmark.seats[bookmark.own_seat])
        elif self._join_when_loaded and knows_where:
            self._try_to_join()
        elif self._join_when_loaded:
            self.context.scheduler.call_later(_LOOKING, self._join_only_table)

    def _show_place(self) -> None:
        nearby = isinstance(self._route, Join) and self._place.is_nearby
        self._nearby.setVisible(nearby)
        if not nearby:
            self._stop_looking()
        elif self._loaded and not self._finder:
            from suite.net.discovery import TableFinder

            self._finder = TableFinder(self.context.scheduler, self._show_tables)

    def _stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
            self._finder = None

    def _show_tables(self, tables: "list[Table]") -> None:
        self._tables = [table for table in tables if table.game in TURN_GAMES]
        self._list.clear()
        for table in self._tables:
            text = self.tr("{game} with {name}") if table.host else "{game}"
            self._list.addItem(fill(text, game=game_title(table.game), name=shown_name(table.host)))
        addresses = [table.address for table in self._tables]
        if self._address.text() in addresses:
            self._list.setCurrentRow(addresses.index(self._address.text()))
        elif len(addresses) == 1 and not self._address.isModified():
            self._list.setCurrentRow(0)

    def _choose_table(self, index: int) -> None:
        if index >= 0:
            self._address.setText(self._tables[index].address)

    def _join_only_table(self) -> None:
        """Join if there is just one table. A try at the wrong one would use up its code."""
        if not self._tables:
            self.context.scheduler.call_later(_LOOKING / 3, self._join_only_table)
        elif len(self._tables) == 1:
            self._try_to_join()

    def _try_to_join(self) -> None:
        self.context.scheduler.cancel(self._join_only_table)
        self._join_when_loaded = not self._loaded
        if not self._loaded:
            return
        try:
            name = person(stored_name(self._name.text())).name
            code = checked_code(self._code.text())
            mailbox = self._place.mailbox() or table_mailbox(self._address.text())
        except InputError as error:
            self._refuse(error)
            return
        people = self.context.store.people
        (player,) = people.with_portraits([Seat(name)])
        people.remember([player], keep_help=True)
        self._connect(Ticket("", mailbox), code, player)

    def _connect(self, ticket: Ticket, code: str, player: Seat) -> None:
        from suite.net.wormholes import WormholeToHost

        scheduler, library = self.context.scheduler, StoredLibrary(self.context.store)
        self._follow(Visit(WormholeToHost(scheduler, ticket, code), player, library, scheduler))

    def _follow(self, visit: Visit) -> None:
        self._visit = visit
        visit.on_change = self._show_visit
        self._show_visit()

    def _show_visit(self) -> None:
        visit = self._visit
        if visit is None:
            return
        if visit.problem:
            self._end_visit()
            self._refuse(visit.problem)
        elif visit.view:
            self._visit = None  # It is the game page's now.
            self.requested.emit(FriendsGame(visit))
        elif visit.game:
            text = self.tr("You are in. The game of {game} starts when everyone has joined.")
            self._say(fill(text, game=game_title(visit.game)))
        else:
            self._say(self._waiting_text())

    def _waiting_text(self) -> str:
        if isinstance(self._route, Rejoin):
            return self.tr("Waiting for the host. On their computer, they choose Continue too.")
        return self.tr("Joining…")

    def _end_visit(self) -> None:
        if self._visit:
            self._visit.close()
            self._visit = None

    def _say(self, status: str) -> None:
        self._error.show_error(None)
        self._status.setText(status)
        self._set_busy(True)
        announce(self, status)

    def _refuse(self, problem: Message) -> None:
        self._error.show_error(problem)
        self._set_busy(False)
        self._code.setFocus()

    def _set_busy(self, busy: bool) -> None:
        self._status.setVisible(busy)
        self._form.setEnabled(not busy)
        self._join.setEnabled(not busy)
