"""The names that people give to players and decks."""

import unicodedata

from suite.base.messages import InputError, shortened

MAX_NAME = 40


def fold(text: str) -> str:
    """`text` without the differences that people do not count: case and Unicode spelling."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return folded.replace("i\u0307", "i").replace("ı", "i")  # Turkish pairs İ with i, I with ı.


def clean_name(text: str) -> str:
    """A name on one line with no spare spaces; possibly empty."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > MAX_NAME:
        raise InputError(
            'the name "{name}" is longer than {limit} characters',
            name=shortened(name),
            limit=MAX_NAME,
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise InputError('the name "{name}" holds a control character', name=shortened(name))
    return name
