"""A room's Connection to a browser. It turns updates into screens, and taps into requests."""

import logging
from base64 import b64encode
from collections.abc import Callable
from typing import Any

from msgspec import structs

from suite.base.messages import Message
from suite.cards.card import Card
from suite.games.rejoin import Ticket
from suite.net.rate import RateLimit
from suite.net.web.messages import CardSize, FromPage, Notice, Press, SendReaction, Tap
from suite.net.web.presenter import Presenter
from suite.net.web.sockets import PageSocket
from suite.play.clock import Scheduler
from suite.play.connection import Connected, Disconnected, Status
from suite.play.link import AskHint, Play, React, Rematch, Watch
from suite.play.messages import Dismissed, FromGuest, FromHost, Goodbye, Hello, Show, Welcome
from suite.play.view import Update, View

_USUAL_SIZE = CardSize(short_side=180, sideways=False)
_RESIZES_AT_ONCE, _BETWEEN_RESIZES = 5, 2.0  # Each one has the host draw cards. In seconds.

_log = logging.getLogger(__name__)


class BrowserConnection:
    """It outlasts the page's sockets: each reload or return brings a new one."""

    def __init__(
        self, ticket: Ticket, hello: Hello, presenter: Presenter, scheduler: Scheduler
    ) -> None:
        self.ticket = ticket
        self.hello = hello
        self.socket: PageSocket | None = None
        self.closed = False
        self.dismissed = False
        self._presenter = presenter
        self._scheduler = scheduler
        self._resizes = RateLimit(_RESIZES_AT_ONCE, 1 / _BETWEEN_RESIZES)
        self._wanted_size = _USUAL_SIZE
        self._listener: Callable[[FromGuest | Status], object] = lambda news: None
        self._view: View[Any] | None = None
        self._size = _USUAL_SIZE
        # Numbered in the order in which this page first sees them, which gives nothing away.
        self._image_numbers: dict[Card | None, int] = {}
        self._images_sent: set[int] = set()
        self._last_play: Play | None = None

    def listen(self, listener: Callable[[FromGuest | Status], object]) -> None:
        self._listener = listener

    def send(self, message: FromHost) -> None:
        match message:
            case Welcome(game):
                self._tell(self._presenter.welcome(game))
            case Show(update):
                self._show(update)
            case Dismissed():
                self.dismissed = True
                text = self._presenter.sentence(Message("the host has taken you out of the game"))
                self._tell(text, is_final=True)
            case Goodbye():
                # A result stays on show. Anything else goes on if the host chooses Continue.
                if self._view and self._view.result:
                    self._show(Update(self._view.without_host(host_left=True)))
                else:
                    self._tell(self._presenter.sentence(Message("the host has left")))

    def close(self) -> None:
        self.closed = True
        self._scheduler.cancel(self._resize)
        if socket := self.socket:
            self.socket = None
            socket.close()

    def give_way(self) -> None:
        """Tell the page that another tab takes over, and drop its socket as a reload would."""
        if self.socket:
            replaced = Message("this game is now open in another tab")
            self._tell(self._presenter.sentence(replaced), is_final=True)
            self.socket.close()
            self.detach()

    def attach(self, socket: PageSocket) -> None:
        """Use a page's new socket."""
        self.socket, self._view, self._last_play = socket, None, None
        self._images_sent.clear()
        # A page closes its socket whenever it is hidden, so one that is connected is watching.
        for news in (Connected(), self.hello, Watch(True)):
            self._listener(news)

    def detach(self) -> None:
        self.socket = None
        self._listener(Disconnected())

    def redraw(self) -> None:
        """Send the screen again, with fresh images."""
        self._images_sent.clear()
        if self._view:
            self._show(Update(self._view))

    def receive(self, message: FromPage) -> None:
        view = self._view
        match message:
            case CardSize():
                self._wanted_size = message
                self._resize()
            case Press(_, "leave"):
                farewell = Message("you have left the game. Reload this page to come back")
                self._tell(self._presenter.sentence(farewell), is_final=True)
                self._listener(Goodbye())
            case SendReaction(reaction):
                self._listener(React(reaction))
            case Press(step, "rematch"):
                self._listener(Rematch(step))
            case Press(step, "hint") if view:
                self._listener(AskHint(step, view.mover))
            case Tap(step, place) if view:
                self._tap(view, step, place)
            case _:
                _log.info("Passed over %r from a page that has no game on show", message)

    def _resize(self) -> None:
        """Draw the cards in the size that the page last asked for, but not too often."""
        if self._wanted_size == self._size:
            return
        if self._resizes.allows(self._scheduler.now()):
            self._size = self._wanted_size
            self.redraw()
        else:
            self._scheduler.call_later(_BETWEEN_RESIZES, self._resize)

    def _tap(self, view: View[Any], step: int, place: int) -> None:
        # A quick second tap may leave before the answer to the first has reached the page.
        last = self._last_play
        follows_own_move = last is not None and step == last.step and view.step == step + 1
        play = Play(view.step if follows_own_move else step, view.mover, place)
        self._last_play = None if follows_own_move or place not in view.playable else play
        self._listener(play)

    def _tell(self, text: str, is_final: bool = False) -> None:
        if self.socket:
            self.socket.send(Notice(text, is_final))

    def _show(self, update: Update[Any]) -> None:
        before, self._view = self._view, update.view
        if self.socket is None:
            return
        images: dict[int, str] = {}

        def image_of(card: Card | None) -> int:
            number = self._image_numbers.setdefault(card, len(self._image_numbers))
            if number not in self._images_sent:
                self._images_sent.add(number)
                data = b64encode(self._presenter.draw_card(card, self._size)).decode()
                images[number] = f"data:image/jpeg;base64,{data}"
            return number

        if update.opens:  # So that neither end keeps the cards of every game of an evening.
            self._image_numbers.clear()
            self._images_sent.clear()
        screen = self._presenter.screen(update, before, image_of)
        self.socket.send(structs.replace(screen, images=images))
