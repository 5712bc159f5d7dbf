"""What a host and a guest say to each other, besides the requests of `link.py`."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from suite.base.names import MAX_NAME
from suite.decks.naming import SOUND_NAME
from suite.decks.pairs import MAX_PICTURE_BYTES
from suite.games.limits import MOST_CELLS
from suite.play.link import Request
from suite.play.view import Key, Update

PIECE_BYTES = 48 * 1024  # Small enough to arrive between two heartbeats on a slow connection.
PICTURE_NAME = r"^[0-9a-f]{32}\.(jpg|png)\Z"  # A digest of the contents, and so never a path.

_Name = Annotated[str, Meta(max_length=MAX_NAME)]
# A sound is announced and fetched as a picture is.
_PictureName = Annotated[str, Meta(pattern=rf"{PICTURE_NAME}|^{SOUND_NAME}\Z")]
_Offset = Annotated[int, Meta(ge=0, le=MAX_PICTURE_BYTES)]


class Hello(Struct, frozen=True, tag=True):
    """A guest's first message on each new connection."""

    name: _Name
    portrait: _Name


class Fetch(Struct, frozen=True, tag=True):
    """Ask for the next piece of a picture."""

    picture: _PictureName
    start: _Offset


class HasPictures(Struct, frozen=True, tag=True):
    """The guest has all the pictures that it was told of."""


class AskView(Struct, frozen=True, tag=True):
    """Ask for the whole view again, after an update that could not be used."""


class Goodbye(Struct, frozen=True, tag=True):
    """The sender chose Quit. Either side may say it."""


class Welcome(Struct, frozen=True, tag=True):
    """The guest is in the room, where this game is being played or is next."""

    game: Key


class Show(Struct, frozen=True, tag=True):
    update: Update[Any]
    # The game's pictures and sounds, if the guest has yet to confirm that it has them.
    pictures: Annotated[tuple[_PictureName, ...], Meta(max_length=2 * MOST_CELLS)] = ()


class Piece(Struct, frozen=True, tag=True):
    picture: _PictureName
    start: _Offset
    last: bool
    data: Annotated[bytes, Meta(max_length=PIECE_BYTES)]
    reduced: bool = False  # Of a smaller copy, whose digest is not the picture's name.


class Dismissed(Struct, frozen=True, tag=True):
    """The room has no place for this guest any more."""


FromGuest = Hello | Fetch | HasPictures | AskView | Goodbye | Request
FromHost = Welcome | Show | Piece | Dismissed | Goodbye
