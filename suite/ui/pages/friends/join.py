"""Joining a friend's game: a name, a code and a table."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QLineEdit, QListWidget

from suite.base.messages import InputError, Message
from suite.base.names import MAX_NAME
from suite.games.seats import UNNAMED, Seat, person
from suite.net.addresses import checked_code, table_mailbox
from suite.play.opening import Opening
from suite.ui.pages.friends.page import FriendsPage
from suite.ui.pages.page import Context
from suite.ui.pages.registry import GAMES, game_title
from suite.ui.style.direction import fill
from suite.ui.style.language import sentence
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
from suite.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from suite.net.discovery import Browser, Table
    from suite.net.joining import Joining

_LOOKING = 1.5  # Seconds for every table to answer, before a command takes the only one.


class JoinPage(FriendsPage):
    left_by_escape = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading.setText(self.tr("Join a friend"))
        self._joining: Joining | None = None
        self._browser: Browser | None = None
        self._tables: list[Table] = []
        self._wanted = False  # Whether to join as soon as that is possible.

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
        self._form = boxed(column(who, self.place, self._nearby, spacing=WIDE))
        self._form.setMinimumWidth(440)
        self._status = Label(role="strong", wrap=True)
        self._status.hide()
        self._join = Button(self.tr("Join"), self._try_to_join, primary=True)
        self.place.changed.connect(self._show_place)
        buttons = row(STRETCH, Button(self.tr("Cancel"), self.quit_requested), self._join)
        sheet = Sheet()
        sheet.set_contents(column(self._form, self._status), column(self.error, buttons))
        self.set_contents([self.help_button()], sheet)

    def open(self, opening: Opening) -> None:
        super().open(opening)
        unnamed = {seat.key for seat in UNNAMED}
        known = [seat for seat in self.context.dealer.known_people() if seat.key not in unnamed]
        self._name.setText(next((player_name(seat) for seat in (*opening.seats, *known)), ""))
        self._code.setText(opening.code)
        for field, text in zip(self._fields, opening.handed_on or (), strict=False):
            field.setText(text)
        self._wanted = bool(opening.code and opening.seats)
        for widget in (self._form, self._join):
            widget.setVisible(opening.saved is None and self.error.isHidden())
        if opening.saved is not None and self.error.isHidden():
            self._say(self.tr("Waiting for the host. On their computer, they choose Continue too."))
        self._show_place()
        (self._code if self._name.text() else self._name).setFocus()

    def begin(self) -> None:
        saved = self.opening.saved
        if saved is not None and (game := self.context.dealer.saved(saved)):
            try:
                joining = self._make_joining()
                joining.rejoin(game.record)
                self.link = joining
            except InputError as error:
                self._refuse(error)
            return
        self._show_place()
        if self._wanted and (self._nearby.isHidden() or self._address.text()):
            self._try_to_join()
        elif self._wanted:
            self.context.scheduler.call_later(_LOOKING, self._join_only_table)

    def hand_on(self) -> Opening | None:
        typed = [field.text() for field in self._fields]
        return None if self.link else self.opening._replace(code="", handed_on=typed)

    def leave(self) -> None:
        self.context.scheduler.cancel(self._join_only_table)
        self._stop_looking()
        super().leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._join.isVisible():
            self._join.click()
        else:
            super().keyPressEvent(event)

    def _show_place(self) -> None:
        nearby = not (self.opening.mailbox or self.place.over_internet)
        self._nearby.setVisible(nearby)
        if not nearby:
            self._stop_looking()
        elif self.loaded and not self._browser:
            from suite.net.discovery import Browser

            self._browser = Browser(self.context.scheduler, self._show_tables)

    def _stop_looking(self) -> None:
        if self._browser:
            self._browser.close()
            self._browser = None

    def _show_tables(self, tables: "list[Table]") -> None:
        self._tables = [table for table in tables if table.game in GAMES]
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
        """With several, the player chooses: a try at the wrong one would use up its code."""
        if not self._tables:
            self.context.scheduler.call_later(_LOOKING / 3, self._join_only_table)
        elif len(self._tables) == 1:
            self._try_to_join()

    def _try_to_join(self) -> None:
        self._wanted = not self.loaded
        self.context.scheduler.cancel(self._join_only_table)
        if not self.loaded:
            return
        try:
            name = person(stored_name(self._name.text())).name
            code = checked_code(self._code.text())
            mailbox = self.chosen_mailbox() or table_mailbox(self._address.text())
        except InputError as error:
            self._refuse(error)
            return
        dealer = self.context.dealer
        (player,) = dealer.with_portraits([Seat(name)])
        dealer.remember([player], with_help=False)
        self.link = joining = self._make_joining()
        joining.join(mailbox, code, player)
        self._say(self.tr("Joining…"))

    def _make_joining(self) -> "Joining":
        from suite.net.joining import Joining
        from suite.net.services import Services

        context = self.context
        self._joining = Joining(
            Services(context.store, context.dealer, context.scheduler), self._follow, self._play
        )
        return self._joining

    def _follow(self) -> None:
        if self._joining and self._joining.problem:
            self.close_link()
            self._refuse(self._joining.problem)
        elif self._joining and self._joining.game:
            text = self.tr("You are in. The game of {game} starts when everyone has joined.")
            self._say(fill(text, game=game_title(self._joining.game)))

    def _say(self, status: str) -> None:
        self.error.show_error(None)
        self._status.setText(status)
        self._set_busy(True)
        announce(self, status)

    def _refuse(self, problem: Message) -> None:
        self.error.show_error(problem)
        self._set_busy(False)
        self._code.setFocus()

    def _set_busy(self, busy: bool) -> None:
        self._status.setVisible(busy)
        self._form.setEnabled(not busy)
        self._join.setEnabled(not busy)

    def _play(self) -> None:
        if joining := self._joining:
            joining.changed = partial(_follow_in_game, self.context, joining)
            self.hand_over(joining.game)


def _follow_in_game(context: Context, joining: "Joining") -> None:
    """This page has gone by now."""
    context.look.redraw_cards()
    if joining.problem:
        context.notices.post(sentence(joining.problem), joining.game)
