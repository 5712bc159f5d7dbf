"""The window's part in a room: it holds one of its own, or visits a friend's."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from suite import net
from suite.base.deferred import deferred
from suite.games.pace import UNTIL_CLICK, Pace
from suite.games.record import Record
from suite.games.rejoin import Tickets
from suite.games.seats import Seat
from suite.play.guest import Guest
from suite.play.link import Link, SetPace
from suite.play.room import Room
from suite.storage.library import StoredLibrary
from suite.ui.pages.page import Context
from suite.ui.routes import Hosting
from suite.ui.style.language import sentence
from suite.ui.style.translations import text_in

if TYPE_CHECKING:
    from suite.net.lobby import Lobby
    from suite.play.visit import Visit

NOTICE_TOPIC = "friends"
_make_lobby: Callable[..., "Lobby"] = deferred("suite.net.lobby:Lobby")
_make_presenter = deferred("suite.ui.pages.turns.presenter:WindowPresenter")


class Session(QObject):
    """It outlasts each game, and is handed on when a new page takes over in another language."""

    invitations_changed = Signal()
    code_made = Signal(str)
    link_made = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.room = Room(StoredLibrary(context.store, text_in), context.scheduler)
        self.room.on_change = self._follow_room
        self.visit: Visit | None = None
        self.lobby: Lobby | None = None  # Made when guests are first expected.
        self._context = context
        self.hosting = Hosting()
        self._announced: set[str] = set()  # Codes and links.
        self._pace = self._wanted_pace()
        self._closed = False
        self.room.link.send(SetPace(self._pace))
        context.preferences.changed.connect(self._follow_pace)
        context.look.screen_reader.changed.connect(self._follow_pace)
        context.look.changed.connect(self.redraw_pages)

    @property
    def link(self) -> Link:
        return self.visit or self.room.link

    def play(self, game: str, seats: Sequence[Seat], options: object) -> None:
        """Start a game in this window's own room, leaving a friend's if need be."""
        self._end_visit()
        self.room.play(game, seats, options)

    def resume(self, record: Record[Any], tickets: Tickets) -> None:
        self.room.resume(record, tickets)
        if tickets and (lack := net.missing()):
            self._context.notices.post(sentence(lack), NOTICE_TOPIC)
        elif tickets:
            self.with_lobby(lambda lobby: lobby.reconnect())

    def join(self, visit: "Visit") -> None:
        self.visit = visit
        visit.on_change = self._follow_visit
        visit.send(SetPace(self._pace))

    def with_lobby(self, use: "Callable[[Lobby], object]") -> None:
        """Pass the lobby to `use`, once the network has loaded."""

        def loaded() -> None:
            if not self._closed:
                self.lobby = self.lobby or self._make_lobby()
                use(self.lobby)

        if self.lobby:
            use(self.lobby)
        else:
            net.load(self._context.scheduler, loaded)

    def remove(self, guest: Guest) -> None:
        if self.lobby:
            self.lobby.remove(guest)
        else:
            self.room.remove(guest)

    def redraw_pages(self) -> None:
        """Bring the guests' browsers up to date with this window's language and look."""
        if self.lobby:
            self.lobby.redraw_pages()

    def close(self) -> None:
        self._closed = True
        self._context.notices.withdraw(NOTICE_TOPIC)
        self._end_visit()
        self.room.close()
        if self.lobby:
            self.lobby.close()

    def _make_lobby(self) -> "Lobby":
        presenter, scheduler = _make_presenter(self._context), self._context.scheduler
        return _make_lobby(self.room, scheduler, self._follow_lobby, presenter, self.hosting.listen)

    def _end_visit(self) -> None:
        if self.visit:
            self.visit.close()
            self.visit = None

    def _wanted_pace(self) -> Pace:
        """Return the pace to play at. No timer knows when a screen reader has finished."""
        context = self._context
        return UNTIL_CLICK if context.look.screen_reader.is_on else context.preferences.pace

    def _follow_pace(self) -> None:
        if self._pace != self._wanted_pace():
            self._pace = self._wanted_pace()
            self.room.link.send(SetPace(self._pace))
            if self.visit:
                self.visit.send(SetPace(self._pace))

    def _follow_room(self) -> None:
        if self.lobby:
            self.lobby.follow_room()
            self._announce_invitations(self.lobby)
        self.invitations_changed.emit()

    def _follow_lobby(self) -> None:
        assert self.lobby is not None
        self._announce_invitations(self.lobby)
        if self.lobby.problem and not self.room.plan:  # Or else the invitation shows it.
            self._context.notices.post(sentence(self.lobby.problem), NOTICE_TOPIC)
        self.invitations_changed.emit()

    def _announce_invitations(self, lobby: "Lobby") -> None:
        """Emit each new code, and once every seat has its code, any new link."""
        codes = [each.code for each in lobby.invitations.values() if each.friend is None]
        for code in filter(None, codes):
            if code not in self._announced:
                self._announced.add(code)
                self.code_made.emit(code)
        link = lobby.web_link()
        if link and codes and all(codes) and link.url not in self._announced:
            self._announced.add(link.url)
            self.link_made.emit(link.url)

    def _follow_visit(self) -> None:
        self._context.look.redraw_cards()  # A picture may have come.
        if self.visit and self.visit.problem:
            self._context.notices.post(sentence(self.visit.problem), NOTICE_TOPIC)
