"""A guest's copies of the host's pictures, fetched a piece at a time."""

from collections.abc import Callable, Iterable

from suite.decks.naming import picture_name
from suite.decks.pairs import MAX_PICTURE_BYTES
from suite.net.line import PER_SECOND
from suite.net.messages import Fetch, Piece, Ready
from suite.net.services import Services


class Pictures:
    def __init__(
        self, services: Services, send: Callable[[object], object], arrived: Callable[[], object]
    ) -> None:
        self._decks = services.store.decks
        self._scheduler = services.scheduler
        self._send = send
        self._arrived = arrived
        self._wanted: list[str] = []
        self._so_far = b""

    def fetch(self, names: Iterable[str]) -> None:
        """Get those that are not here, then say that this guest is ready."""
        self.stop()
        names = list(names)
        self._decks.hold_pictures(names)
        self._wanted = [name for name in names if not self._decks.picture(name)]
        self._ask()

    def receive(self, piece: Piece) -> None:
        if [piece.picture] != self._wanted[:1] or piece.start != len(self._so_far):
            return
        self._so_far += piece.data
        if piece.last or not piece.data or len(self._so_far) > MAX_PICTURE_BYTES:
            # One that is not what its name says is left out, and its cards show their words.
            name = picture_name(self._so_far)
            if name == piece.picture:
                self._decks.keep_picture(name, self._so_far)
                self._arrived()
            self._wanted, self._so_far = self._wanted[1:], b""
        self._scheduler.call_later(1.2 / PER_SECOND, self._ask)

    def stop(self) -> None:
        self._scheduler.cancel(self._ask)
        self._wanted, self._so_far = [], b""

    def _ask(self) -> None:
        self._send(Fetch(self._wanted[0], len(self._so_far)) if self._wanted else Ready())
