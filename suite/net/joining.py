"""Being a guest at another computer's game."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from suite.base.messages import Message
from suite.games.record import Record
from suite.games.seats import Seat
from suite.net import discovery, messages, updates
from suite.net.addresses import table_mailbox
from suite.net.line import Down, Failure, Line, News, Up
from suite.net.messages import FROM_HOST, Hello, Piece, Told, Unseated, Welcome
from suite.net.pictures import Pictures
from suite.net.services import Services, stored_party
from suite.play.link import Listener, Play, Replace, Request, Watch
from suite.play.party import Party
from suite.play.view import Opened, Update, View

_PROBLEMS = {
    Failure.WRONG_CODE: Message("that code is wrong. The host now has a new one: ask for it"),
    Failure.NO_ANSWER: Message(
        "no table answers to that code. Check its number; a code works only once"
    ),
    Failure.NO_MAILBOX: Message("nothing answers at that address. Check it, and the connection"),
    Failure.OTHER_VERSION: Message(
        "the host has another version of Card Suite. You both need the same one"
    ),
}


class Joining:
    """Once `dealt` has been called, it is this computer's link to the game."""

    def __init__(
        self, services: Services, changed: Callable[[], object], dealt: Callable[[], object]
    ) -> None:
        self.game = ""  # These two are known once the host has let this guest in.
        self.problem: Message | None = None
        self.changed = changed  # Is called when any of those has, or a picture has come.
        self._services = services
        self._dealt = dealt
        self._pictures = Pictures(services, self._say, lambda: self.changed())
        self._listener: Listener = lambda update: None
        self._last: Update[Any] | None = None
        self._browser: discovery.Browser | None = None
        self._ticket = self._table = ""
        self._rejoining = False
        self._watching = Watch(False)
        self._unanswered: Play | None = None
        self._held: Play | None = None  # A click made while the one before was on its way.

    def join(self, mailbox: str, code: str, player: Seat) -> None:
        self._player = player
        self._line = Line(self._services.scheduler, self._hear, mailbox, False, code=code)

    def rejoin(self, record: Record) -> None:
        """Raises InputError if the record is damaged."""
        party = stored_party(record)
        seat, self._ticket = party.tickets.popitem()
        self._player, self._table = record.seats[int(seat)], party.table
        self._line = Line(
            self._services.scheduler, self._hear, party.mailbox, False, ticket=self._ticket
        )
        self._rejoining = True
        self._look_for_table()

    def open(self, listener: Listener) -> None:
        self._listener = listener
        if last := self._last:
            listener(last if last.opens else Update(last.view, (Opened(fresh=False),)))

    def send(self, request: Request) -> None:
        if isinstance(request, Watch):
            self._watching = request
        elif isinstance(request, Play) and self._unanswered:
            self._held = self._held or request
            return
        elif isinstance(request, Play):
            self._unanswered = request
        if not isinstance(request, Replace):
            self._say(request)

    def close(self) -> None:
        self._line.close()
        self._pictures.stop()
        self._stop_looking()
        if self._last and self._last.view.result:  # There is nothing left to continue.
            self._services.store.games.forget(self._seed())

    def _say(self, message: object) -> None:
        self._line.send(messages.encode(message))

    def _hear(self, news: News) -> None:
        if isinstance(news, Up):
            self._ticket = news.ticket
            self._stop_looking()
            self._say(Hello(self._player.name, self._player.portrait))
        elif isinstance(news, Down):
            self._lose_host()
        elif isinstance(news, Failure):
            self._give_up(_PROBLEMS[news])
        elif isinstance(news, bytes):
            message = update = None
            with suppress(ValueError):  # Nonsense is passed over.
                message = messages.decode(news, FROM_HOST)
                if isinstance(message, Told) and self.game:
                    update = updates.understood(self.game, message)
            self._understand(message, update)

    def _understand(self, message: object, update: Update[Any] | None) -> None:
        if isinstance(message, Welcome) and message.game in updates.GAMES and not self._last:
            self.game = message.game
            self._table = message.table
            self.changed()
        elif isinstance(message, Told) and update:
            self._follow(update, message.pictures)
        elif isinstance(message, Piece):
            self._pictures.receive(message)
        elif isinstance(message, Unseated):
            self._services.store.games.forget(self._seed())
            self._give_up(Message("the game has gone on without you: the host gave your seat away"))

    def _follow(self, update: Update[Any], pictures: list[str]) -> None:
        view, before = update.view, self._last.view if self._last else None
        if before and not before.cut_off and (view.step < before.step or update == self._last):
            return
        opened = update.opens
        if not opened and not (before and _continues(before, view)):
            return
        self._last = update
        if opened:
            self._save_way_back(view)
            self._say(self._watching)
            self._pictures.fetch(pictures)
        if view.record and not (before and before.record == view.record):
            self._save_finished(view, view.record)
        answered, held = self._unanswered, self._held
        self._unanswered = self._held = None
        self._listener(update) if before else self._dealt()
        if answered and held and view.step == answered.step + 1 and held.move in view.playable:
            self.send(held._replace(step=view.step))

    def _lose_host(self) -> None:
        self._pictures.stop()
        self._unanswered = self._held = None
        if self._last:
            self._look_for_table()
            self._cut_off()
        elif not self._rejoining:
            self._give_up(Message("the host has gone. Ask for a new code"))

    def _cut_off(self) -> None:
        if self._last:
            view = self._last.view._replace(
                cut_off=True, playable=(), can_hint=False, waits_for_click=False
            )
            self._last = Update(view, ())
            self._listener(self._last)

    def _give_up(self, problem: Message) -> None:
        self._line.close()
        self._stop_looking()
        self.problem = problem
        self._cut_off()
        self.changed()

    def _look_for_table(self) -> None:
        """A table on this network may come back at another address."""
        if self._table and not self._browser:
            self._browser = discovery.Browser(self._services.scheduler, self._follow_table)

    def _follow_table(self, tables: list[discovery.Table]) -> None:
        for table in tables:
            if table.id == self._table:
                with suppress(ValueError):
                    self._line.mailbox = table_mailbox(table.address)

    def _stop_looking(self) -> None:
        if self._browser:
            self._browser.close()
            self._browser = None

    def _seed(self, *about: object) -> int:
        """Ours to make: one from the host could be that of another game on this computer."""
        return int.from_bytes(hashlib.sha256(repr((self._ticket, about)).encode()).digest()[:7])

    def _own_seats(self, view: View[Any]) -> tuple[Seat, ...]:
        """This player keeps their own name here, even if a namesake had it first at the table."""
        given = view.seats[view.mine[0]]
        names = {self._player.key: given.name, given.key: self._player.name}
        return tuple(replace(seat, name=names.get(seat.key, seat.name)) for seat in view.seats)

    def _save_way_back(self, view: View[Any]) -> None:
        party = Party(False, self._line.mailbox, self._table, 0, {str(view.mine[0]): self._ticket})
        record = Record(self.game, self._own_seats(view), seed=self._seed(), party=party._asdict())
        self._services.store.games.save(record)

    def _save_finished(self, view: View[Any], record: Record) -> None:
        record = replace(record, seats=self._own_seats(view), seed=self._seed(record.tally))
        self._services.dealer.save_finished(record)


def _continues(before: View[Any], view: View[Any]) -> bool:
    """Whether a page that shows one view can go on to the other without a fresh start."""
    same = updates.layout(before) == updates.layout(view) and not before.cut_off
    return same and (
        before.result is None or (view.result == before.result and view.ended >= before.ended)
    )
