"""Keeping a sentence in order when it mixes left-to-right and right-to-left text."""

import string
from typing import Any
from unicodedata import bidirectional

from PySide6.QtGui import QGuiApplication

# Invisible characters that have a direction.
_LEFT_MARK = "\u200e"
_RIGHT_MARK = "\u200f"
# Unicode's isolates: the text between an opener and _CLOSE is ordered on its own.
_OPEN_LEFT = "\u2066"
_OPEN_RIGHT = "\u2067"
_OPEN_EITHER = "\u2068"
_CLOSE = "\u2069"
_OPENERS = _OPEN_LEFT, _OPEN_RIGHT, _OPEN_EITHER
_NO_MARKS = dict.fromkeys(map(ord, (_LEFT_MARK, _RIGHT_MARK, *_OPENERS, _CLOSE)))
_OPENER_FOR_CLASS = {"L": _OPEN_LEFT, "R": _OPEN_RIGHT, "AL": _OPEN_RIGHT}
# The bidirectional classes that can reorder a left-to-right sentence.
_REORDERING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI", "PDI"}


def isolated(text: str) -> str:
    """Wrap `text` in a Unicode isolate, if it and the text around it could reorder each other."""
    if not _needs_isolating(text):
        return text
    kept = []
    depth = 0  # How many of the text's own isolates are open.
    opener = ""  # Chosen by the first letter outside those.
    for char in text:
        if char in _OPENERS:
            depth += 1
        elif char == _CLOSE:
            if depth == 0:
                continue  # A stray one would close ours.
            depth -= 1
        elif depth == 0 and not opener:
            opener = _OPENER_FOR_CLASS.get(bidirectional(char), "")
        kept.append(char)
    # Text with no letters, such as -8 > 5, runs left to right. Qt would reverse it.
    return (opener or _OPEN_LEFT) + "".join(kept) + _CLOSE * (depth + 1)


def _needs_isolating(text: str) -> bool:
    if not text or text.isdecimal():
        return False
    if QGuiApplication.isRightToLeft():
        return True
    return not text.isascii() and not _REORDERING.isdisjoint(map(bidirectional, text))


def directed(text: str) -> str:
    """Give `text` the direction of the language in use, whatever it starts with."""
    if QGuiApplication.isRightToLeft():
        return _RIGHT_MARK + text
    return _LEFT_MARK + text if text.startswith(_OPENERS) else text


def without_marks(text: str) -> str:
    """Take out the invisible characters that this module adds, for a file that programs read."""
    return text.translate(_NO_MARKS)


class _Isolating(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return isolated(format(value, format_spec))


def fill(template: str, /, *values: object, **named: object) -> str:
    """Format a text for display like `str.format`, but with each value isolated."""
    if not QGuiApplication.isRightToLeft():
        text = template.format(*values, **named)
        if text.isascii():
            return text
    return directed(_Isolating().format(template, *values, **named))
