"""The host's end of one guest's line, once the game is dealt."""

from typing import Any

from suite.net import messages, updates
from suite.net.line import Line, News
from suite.net.messages import FROM_GUEST, PIECE, Fetch, Hello, Piece, Ready, Unseated, Welcome
from suite.play.dealer import Dealer
from suite.play.host import Host, LocalLink
from suite.play.link import AskHint, GoOn, Play, Rematch, Watch
from suite.play.view import Update
from suite.storage.decks import DeckStore


def heard(news: News) -> object:
    """The message in some news from a guest, or else the news itself. Nonsense is passed over."""
    try:
        return messages.decode(news, FROM_GUEST) if isinstance(news, bytes) else news
    except ValueError:
        return b""


class GuestSeat:
    def __init__(
        self,
        line: Line,
        seat: int,
        host: Host[Any],
        welcome: Welcome,
        dealer: Dealer,
        decks: DeckStore,
    ) -> None:
        self._line = line
        self._seat = seat
        self._host = host
        self._welcome = welcome
        self._dealer = dealer
        self._decks = decks
        self._link: LocalLink | None = None
        self._pictures: set[str] = set()  # The only ones that the guest may ask for.
        line.listener = self._hear

    def admit(self) -> None:
        """The guest has said hello, for the first time or after being away."""
        if not self._host.record.seats[self._seat].guest:
            self._line.send(messages.encode(Unseated()))
        elif self._link is None:
            self._line.send(messages.encode(self._welcome))
            self._link = LocalLink(self._host, self._seat)
            self._link.open(self._forward)

    def close(self) -> None:
        self._line.close()
        self._drop_link()

    def _hear(self, news: News) -> None:
        message = heard(news)
        if not isinstance(news, bytes):  # The line is down, or up afresh.
            self._drop_link()
            self._host.set_away(self._seat, True)
        elif isinstance(message, Hello):
            self.admit()
        elif self._link is None:
            return
        elif (
            isinstance(message, Fetch) and message.picture in self._pictures and message.start >= 0
        ):
            self._host.set_away(self._seat, True)
            rest = self._decks.picture(message.picture)[message.start :]
            self._line.send(messages.encode(Piece(*message, len(rest) <= PIECE, rest[:PIECE])))
        elif isinstance(message, Ready):
            self._host.set_away(self._seat, False)
        elif isinstance(message, Play | AskHint | GoOn | Rematch | Watch):
            self._link.send(message)

    def _forward(self, update: Update[Any]) -> None:
        if not update.view.seats[self._seat].guest:
            self._drop_link()
            self.admit()
            return
        opened = update.opens
        if opened:
            self._pictures = self._dealer.pictures(self._host.record)
        self._line.send(messages.encode(updates.told(update, self._pictures if opened else ())))

    def _drop_link(self) -> None:
        if link := self._link:
            self._link = None
            link.close()
