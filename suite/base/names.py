"""The names that people give to players, decks and files."""

import re
import unicodedata

from suite.base.messages import InputError, shortened

MAX_NAME = 40  # Of a player or a deck, in characters.
CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def fold(text: str) -> str:
    """Remove differences of case and Unicode spelling, so that names can be compared."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return folded.replace("i\u0307", "i").replace("ı", "i")  # Turkish pairs İ with i, I with ı.


def clean_name(text: str) -> str:
    """Tidy a name onto one line with no spare spaces. It may be empty.

    Raises InputError if it is too long or holds a control character.
    """
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > MAX_NAME:
        raise InputError(
            'the name "{name}" is longer than {limit} characters',
            name=shortened(name),
            limit=MAX_NAME,
        )
    if any(map(_is_control, name)):
        raise InputError('the name "{name}" holds a control character', name=shortened(name))
    return name


def fitted_name(text: str) -> str:
    """Force `text` into a name that `clean_name` accepts, when nobody can retype it."""
    words = "".join(char for char in text if char.isspace() or not _is_control(char)).split()
    return truncated(unicodedata.normalize("NFC", " ".join(words)), MAX_NAME)


def truncated(text: str, limit: int) -> str:
    """Cut `text` to at most `limit` characters. An ellipsis shows that it was cut."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def portable(file_name: str) -> str:
    """Return a form of a file's name that every system allows."""
    name = _NOT_IN_FILE_NAMES.sub("_", file_name)
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


def _is_control(char: str) -> bool:
    """Tell whether `char` is a control character or a lone surrogate."""
    return unicodedata.category(char) in ("Cc", "Cs")
