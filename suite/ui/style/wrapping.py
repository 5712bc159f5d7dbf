"""Fitting words on a card. Qt wraps them, and no hyphen is ever added.

A hyphenation dictionary needs the text's language, which most decks do not state.
"""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from suite.ui.style.theme import card_font

# Font sizes, on the card painter's canvas.
_SMALLEST_WHOLE = 32  # Below this a word is easier to read in pieces.
_LARGEST_BROKEN = 64
_SMALLEST = 12
_SIZE_STEP = 0.94

_BETWEEN_WORDS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_ANYWHERE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWrapAnywhere
_NUMBER = re.compile(r"\d[\d.,]+")


def draw_fitted(painter: QPainter, box: QRectF, text: str, largest: int) -> None:
    """Draw `text` in `box`, at the largest font size up to `largest` that fits.

    Words shrink before they break. Text with a number only shrinks: two halves of a number would
    read as two numbers.
    """
    smallest_whole = _SMALLEST if _NUMBER.search(text) else _SMALLEST_WHOLE
    attempts = [(_BETWEEN_WORDS, size) for size in _sizes(largest, smallest_whole)]
    attempts += [(_ANYWHERE, size) for size in _sizes(_LARGEST_BROKEN, _SMALLEST)]
    for flags, size in attempts:
        painter.setFont(card_font(size))
        if box.contains(painter.boundingRect(box, flags, text)):
            break
    painter.drawText(box, flags, text)


def _sizes(largest: int, smallest: int) -> list[int]:
    """Return font sizes from `largest` down to `smallest`, each a little below the last."""
    sizes = [largest]
    while sizes[-1] > smallest:
        sizes.append(max(smallest, int(sizes[-1] * _SIZE_STEP)))
    return sizes
