"""A guest's end of a connection: being in a room on another device."""

import hashlib
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from msgspec import structs

from suite.base.messages import Message
from suite.games.pace import DEFAULT_PACE
from suite.games.record import Record
from suite.games.rejoin import Bookmark, Friend, Ticket
from suite.games.seats import Seat
from suite.play.clock import Scheduler
from suite.play.connection import Connected, Disconnected, Failed, Status, ToHost, Unreadable
from suite.play.library import Library
from suite.play.link import Listener, Play, Request, SetPace, Watch
from suite.play.messages import AskView, Dismissed, FromHost, Goodbye, Hello, Piece, Show, Welcome
from suite.play.pictures import PictureFetcher
from suite.play.playbook import playbook_for
from suite.play.view import Opened, Update, View

_ASK_AGAIN = 2.0  # Seconds to wait for a whole view that was asked for.

_log = logging.getLogger(__name__)


class Visit:
    """The Link of someone who plays in another device's room. It follows them from game to game."""

    def __init__(
        self, connection: ToHost, player: Seat, library: Library, scheduler: Scheduler
    ) -> None:
        self.game = ""  # What is being played, once the host has let this guest in.
        self.view: View[Any] | None = None
        self.problem: Message | None = None  # Why the visit is over, if it is.
        self.on_change: Callable[[], object] = lambda: None  # Of those, or a picture has come.
        self._connection = connection
        self._player = player
        self._library = library
        self._scheduler = scheduler
        self._is_return = connection.ticket is not None
        self._pictures = PictureFetcher(
            library, scheduler, connection.send, lambda: self.on_change()
        )
        self._listener: Listener | None = None
        self._watch, self._pace = Watch(False), SetPace(DEFAULT_PACE)
        self._is_fresh_deal = False
        self._needs_whole_view = False
        self._unanswered: Play | None = None
        self._queued: Play | None = None  # A click made while the one before was on its way.
        connection.listen(self._hear)

    def open(self, listener: Listener) -> None:
        self._listener = listener
        if view := self.view:
            listener(Update(view, (Opened(self._is_fresh_deal),)))

    def send(self, request: Request) -> None:
        match request:
            case Watch():
                self._watch = request
            case SetPace():
                self._pace = request
            case Play() if self._unanswered:
                self._queued = self._queued or request
                return
            case Play():
                self._unanswered = request
        self._connection.send(request)

    def close(self) -> None:
        """Leave the room. The bookmark of an unfinished game stays, for Continue."""
        self._listener = None
        self._connection.send(Goodbye())
        self._hang_up()

    def _hear(self, news: FromHost | Status) -> None:
        match news:
            case Connected():
                self._connection.send(Hello(self._player.name, self._player.portrait))
                self._connection.send(self._pace)
                self._connection.send(self._watch)
            case Disconnected() | Goodbye():
                self._lose_host(chose_quit=isinstance(news, Goodbye))
            case Failed(problem):
                self._give_up(problem)
            case Unreadable(reason):
                self._reject(reason)
            case Welcome(game):
                self.game = game
                self.on_change()
            case Show(update, pictures):
                self._follow(update, pictures)
            case Piece():
                self._pictures.receive(news)
            case Dismissed():
                self._forget_bookmark()
                self._give_up(
                    Message("the game has gone on without you: the host gave your seat away")
                )

    def _follow(self, update: Update[Any], pictures: tuple[str, ...]) -> None:
        view, before = update.view, self.view
        if not update.opens and (self._needs_whole_view or not _continues(before, view)):
            self._reject("it does not follow from the view on show")
            return
        self._stop_asking()
        self.view, self.game = view, view.game
        self._is_fresh_deal = Opened(fresh=True) in update.events
        self._save(update, before)
        if update.opens:
            self._remember_host(view)
        if pictures:
            self._pictures.fetch(pictures)
        answered, queued = self._unanswered, self._queued
        is_answer = answered is not None and view.step != answered.step
        if is_answer or update.opens or not view.playable:
            self._unanswered = self._queued = None
        if self._listener:
            self._listener(update)
        else:
            self.on_change()
        if answered and queued and view.step == answered.step + 1 and queued.move in view.playable:
            self.send(structs.replace(queued, step=view.step))

    def _reject(self, reason: str) -> None:
        """Pass over a message, and ask for the whole view in case that message changed it."""
        _log.warning("Could not use a message from the host: %s", reason)
        if not self._needs_whole_view:
            self._needs_whole_view = True
            self._connection.send(AskView())
            self._scheduler.call_later(_ASK_AGAIN, self._ask_again)

    def _ask_again(self) -> None:
        self._show_cut_off(host_left=False)
        self._connection.send(AskView())
        self._scheduler.call_later(_ASK_AGAIN, self._ask_again)

    def _stop_asking(self) -> None:
        self._needs_whole_view = False
        self._scheduler.cancel(self._ask_again)

    def _lose_host(self, chose_quit: bool) -> None:
        """Show that the host is missing. The connection goes on trying while a game is left."""
        self._pictures.stop()
        self._stop_asking()
        self._unanswered = self._queued = None
        if self.view:
            self._show_cut_off(host_left=chose_quit or self.view.company.host_left)
            nothing_to_continue = self.view.result is not None or not self.view.mine
            if chose_quit and nothing_to_continue:
                self._hang_up()
        elif not self._is_return:
            self._give_up(Message("the host has gone. Ask for a new code"))
        elif self.game:  # Let in, but with no game yet: wait for the host again.
            self.game = ""
            self.on_change()

    def _show_cut_off(self, host_left: bool) -> None:
        if view := self.view:
            self.view = view.without_host(host_left)
            if self._listener and self.view != view:
                self._listener(Update(self.view))

    def _give_up(self, problem: Message) -> None:
        self._hang_up()
        self.problem = problem
        self._show_cut_off(host_left=False)
        self.on_change()

    def _hang_up(self) -> None:
        self._connection.close()
        self._pictures.stop()
        self._stop_asking()

    def _save(self, update: Update[Any], before: View[Any] | None) -> None:
        """Keep a bookmark while this guest has a seat in an unfinished game, and then the game."""
        view, ticket = update.view, self._connection.ticket
        newly_finished = view.record is not None and (
            before is None or before.record != view.record
        )
        if ticket is None or not (update.opens or newly_finished):
            return
        if view.mine and view.record is None:
            seats = self._seats_as_known_here(view)
            self._library.save_bookmark(
                Bookmark(ticket, view.game, seats, view.mine[0], time.time())
            )
            return
        if view.mine and view.record:
            seats, seed = self._seats_as_known_here(view), _own_seed(ticket, view.record)
            record = replace(view.record, seats=seats, seed=seed)
            self._library.save_game(record, playbook_for(view.game).rules.result(record), {})
        self._forget_bookmark()

    def _remember_host(self, view: View[Any]) -> None:
        host = next((seat for seat in view.seats if seat.at_host), None)
        if host and (ticket := self._connection.ticket):
            self._library.save_friend(Friend(host.name, host.portrait, ticket))

    def _forget_bookmark(self) -> None:
        if ticket := self._connection.ticket:
            self._library.forget_bookmark(ticket)

    def _seats_as_known_here(self, view: View[Any]) -> tuple[Seat, ...]:
        """Give this player their own name back, if a namesake had it first at the table."""
        at_table = view.seats[view.mine[0]]
        swaps = {self._player.key: at_table.name, at_table.key: self._player.name}
        return tuple(replace(seat, name=swaps.get(seat.key, seat.name)) for seat in view.seats)


def _own_seed(ticket: Ticket, record: Record[Any]) -> int:
    """Make the id of a finished game here. One from the host could be another game's."""
    identity = ticket.secret, record.game, record.moves, record.seconds, record.tally
    return int.from_bytes(hashlib.sha256(repr(identity).encode()).digest()[:7])


def _continues(before: View[Any] | None, view: View[Any]) -> bool:
    """Say whether a page that shows `before` can go on to `view` without laying it out anew."""
    if before is None or before.company.cut_off or before.game != view.game:
        return False
    grid = playbook_for(view.game).grid
    same_layout = before.seats == view.seats and grid(before.board) == grid(view.board)
    keeps_result = before.result in (None, view.result)
    stays_ended = view.ended or not before.ended
    return same_layout and view.step >= before.step and keeps_result and stays_ended
