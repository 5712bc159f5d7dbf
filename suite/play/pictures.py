"""Brings a guest copies of the host's pictures and sounds, a piece at a time."""

import logging
from collections.abc import Callable, Sequence

from suite.base.deferred import load
from suite.decks import sounds
from suite.decks.naming import is_named, is_sound_name, picture_name
from suite.decks.pairs import MAX_PICTURE_BYTES
from suite.play.clock import Action, Scheduler
from suite.play.library import Library
from suite.play.messages import PIECE_BYTES, Fetch, HasPictures, Piece

_BETWEEN_PIECES = 0.012  # Seconds. It keeps both sides under the limit on messages a second.
# Bytes of files for one game, for all guests at an outside mailbox. It stores each byte as two.
OUTSIDE_BUDGET = 600_000

_log = logging.getLogger(__name__)


def piece_for(fetch: Fetch, data: bytes, shares: int = 0) -> Piece:
    """Answer a fetch of the picture `data`.

    For a guest at an outside mailbox, `shares` is the number of copies that share the game's
    budget. Such a copy fits in one piece, so it does not matter if that number changes.
    """
    most_bytes = min(PIECE_BYTES, OUTSIDE_BUDGET // shares) if shares else MAX_PICTURE_BYTES
    if shares and len(data) > most_bytes:
        if is_sound_name(fetch.picture):
            data = sounds.reduced(data, most_bytes)
        else:
            data = load("suite.play.reduced_pictures:reduced")(data, most_bytes)
    rest = data[fetch.start :]
    is_last = len(rest) <= PIECE_BYTES
    # The host's own file may be a reduced copy, from a game in which it was the guest.
    is_reduced = is_last and not is_named(data, fetch.picture)
    return Piece(fetch.picture, fetch.start, is_last, rest[:PIECE_BYTES], is_reduced)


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
            self._keep(self._wanted.pop(0), self._received, piece.reduced)
            self._received = b""
        self._scheduler.call_later(_BETWEEN_PIECES, self._ask)

    def stop(self) -> None:
        self._scheduler.cancel(self._ask)
        self._wanted, self._received = [], b""

    def _ask(self) -> None:
        self._send(Fetch(self._wanted[0], len(self._received)) if self._wanted else HasPictures())

    def _keep(self, name: str, data: bytes, reduced: bool) -> None:
        if is_sound_name(name):
            is_good = (reduced or is_named(data, name)) and sounds.is_playable(data)
        elif reduced and load("suite.decks.pictures:is_shrunk")(data):
            is_good = True
        else:
            is_good = picture_name(data) == name
        if is_good:
            self._library.keep_picture(name, data)
            self._on_arrival()
        else:
            _log.warning("%s is not what its name says, so its cards show their words", name)
