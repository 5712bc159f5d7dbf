"""Fetches a guest's copies of the host's pictures, a piece at a time."""

import logging
from collections.abc import Callable, Sequence

from suite.decks.naming import picture_name
from suite.decks.pairs import MAX_PICTURE_BYTES
from suite.play.clock import Action, Scheduler
from suite.play.library import Library
from suite.play.messages import Fetch, HasPictures, Piece

_BETWEEN_PIECES = 0.012  # Seconds. It keeps both sides under the limit on messages a second.

_log = logging.getLogger(__name__)


class PictureFetcher:
    def __init__(
        self,
        library: Library,
        scheduler: Scheduler,
        send: Callable[[Fetch | HasPictures], object],
        on_arrival: Action,
    ) -> None:
        self._library = library
        self._scheduler = scheduler
        self._send = send
        self._on_arrival = on_arrival
        self._wanted: list[str] = []
        self._received = b""  # Of the first picture that is wanted.

    def fetch(self, names: Sequence[str]) -> None:
        """Get the pictures that are not here yet, and then tell the host."""
        self.stop()
        self._library.hold_pictures(names)
        self._wanted = [name for name in names if not self._library.picture(name)]
        self._ask()

    def receive(self, piece: Piece) -> None:
        is_next = self._wanted[:1] == [piece.picture] and piece.start == len(self._received)
        if not is_next:
            _log.info("Passed over a piece of %s that was not asked for", piece.picture)
            return
        self._received += piece.data
        if piece.last or not piece.data or len(self._received) > MAX_PICTURE_BYTES:
            self._keep(self._wanted.pop(0), self._received)
            self._received = b""
        self._scheduler.call_later(_BETWEEN_PIECES, self._ask)

    def stop(self) -> None:
        self._scheduler.cancel(self._ask)
        self._wanted, self._received = [], b""

    def _ask(self) -> None:
        self._send(Fetch(self._wanted[0], len(self._received)) if self._wanted else HasPictures())

    def _keep(self, name: str, data: bytes) -> None:
        if picture_name(data) == name:
            self._library.keep_picture(name, data)
            self._on_arrival()
        else:
            _log.warning("%s is not what its name says, so its cards show their words", name)
