"""Keeping a sentence in order, whichever way the words that are put into it run."""

import string
import unicodedata
from typing import Any

from PySide6.QtGui import QGuiApplication

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT = "\u200e", "\u200f"  # Unseen marks.
_OPENERS, _CLOSER = "\u2066\u2067\u2068", "\u2069"  # Isolates. The last finds its own direction.
_UPSETTING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI", "PDI"}


def isolated(text: str) -> str:
    """`text`, walled off from its neighbours if either could reorder the other."""
    if not text or text.isdecimal():
        return text
    if not QGuiApplication.isRightToLeft() and (
        text.isascii() or _UPSETTING.isdisjoint(map(unicodedata.bidirectional, text))
    ):
        return text
    # An isolate that `text` closes or leaves open would otherwise pair up with ours.
    kept, depth = [], 0
    for char in text:
        if char != _CLOSER or depth:
            kept.append(char)
            depth += (char in _OPENERS) - (char == _CLOSER)
    return _OPENERS[-1] + "".join(kept) + _CLOSER * (depth + 1)


class _Isolating(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return isolated(format(value, format_spec))


def fill(template: str, /, *values: object, **named: object) -> str:
    """`str.format` for whatever is shown. The sentence runs the way of the language in use."""
    text = _Isolating().format(template, *values, **named)
    if QGuiApplication.isRightToLeft():
        return _RIGHT_TO_LEFT + text
    return _LEFT_TO_RIGHT + text if text.startswith(_OPENERS[-1]) else text
