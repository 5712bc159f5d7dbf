"""Keeping a sentence in order, whichever way the words that are put into it run."""

import string
from typing import Any
from unicodedata import bidirectional

from PySide6.QtGui import QGuiApplication

_LEFT_MARK, _RIGHT_MARK = "\u200e", "\u200f"  # Unseen letters that run each way.
_OPEN_LEFT, _OPEN_RIGHT, _OPEN_EITHER, _CLOSE = "\u2066", "\u2067", "\u2068", "\u2069"  # Isolates.
_OPENERS = _OPEN_LEFT, _OPEN_RIGHT, _OPEN_EITHER
_UPSETTING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI", "PDI"}


def isolated(text: str) -> str:
    """`text`, walled off from its neighbours if either could reorder the other."""
    if not text or text.isdecimal():
        return text
    if not QGuiApplication.isRightToLeft() and (
        text.isascii() or _UPSETTING.isdisjoint(map(bidirectional, text))
    ):
        return text
    # Its first letter gives its direction. Qt would run a text with none, like -8 > 5, backwards.
    kept, depth, opener = [], 0, ""
    for char in text:
        if char != _CLOSE or depth:  # A stray one would close ours.
            kept.append(char)
            depth += (char in _OPENERS) - (char == _CLOSE)
        if not (opener or depth):
            opener = {"L": _OPEN_LEFT, "R": _OPEN_RIGHT, "AL": _OPEN_RIGHT}.get(
                bidirectional(char), ""
            )
    return (opener or _OPEN_LEFT) + "".join(kept) + _CLOSE * (depth + 1)


def directed(text: str) -> str:
    """`text`, running the way of the language in use, whatever it starts with."""
    if QGuiApplication.isRightToLeft():
        return _RIGHT_MARK + text
    return _LEFT_MARK + text if text.startswith(_OPENERS) else text


class _Isolating(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return isolated(format(value, format_spec))


def fill(template: str, /, *values: object, **named: object) -> str:
    """`str.format` for whatever is shown."""
    if (
        not QGuiApplication.isRightToLeft()
        and (text := template.format(*values, **named)).isascii()
    ):
        return text
    return directed(_Isolating().format(template, *values, **named))
