"""Finding the pictures of a deck that a player could not tell apart."""

from collections.abc import Callable

from suite.decks import pictures
from suite.decks.checks import MAX_PICTURES
from suite.decks.pictures import Picture

# The thumbnails last read, kept from deal to deal. A name stands for its picture's contents.
_recent: dict[str, Picture] = {}


class LookAlikes:
    """Compares stored pictures by name. It reads each once, and only when it is asked about."""

    def __init__(self, load_picture: Callable[[str], bytes]) -> None:
        self._load_picture = load_picture
        self._read: dict[str, Picture | None] = {}

    def __call__(self, name: str, other_name: str) -> bool:
        """Tell whether two pictures look the same. One that is lost or damaged resembles none."""
        picture, other = self.read(name), self.read(other_name)
        return picture is not None and other is not None and picture.resembles(other)

    def read(self, name: str) -> Picture | None:
        """Return a picture's thumbnails. A picture that was read lately is not read again."""
        if name not in self._read:
            self._read[name] = _recent.get(name) or self._load(name)
        return self._read[name]

    def _load(self, name: str) -> Picture | None:
        picture = pictures.stored(name, self._load_picture(name))
        if picture is not None:
            if len(_recent) >= MAX_PICTURES:
                del _recent[next(iter(_recent))]
            _recent[name] = picture._replace(data=b"")
        return picture
