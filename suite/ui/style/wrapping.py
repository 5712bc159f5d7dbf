"""Fitting words on a card. Qt wraps them, and no hyphen is ever added.

A hyphenation dictionary needs the text's language, which most decks do not state.
"""

import re

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QTextOption

from suite.ui.style.theme import card_font

_LEGIBLE_PIXELS = 8  # In smaller type than this, a word is easier to read in pieces.
# Font sizes, on the card painter's canvas.
_ALWAYS_WHOLE = 44
_SMALLEST_WHOLE = 30
_LARGEST_BROKEN = 64
_SMALLEST = 12
_SIZE_STEP = 0.94

_BETWEEN_WORDS = QTextOption.WrapMode.WordWrap
_INSIDE_WORDS_TOO = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
_LONG_NUMBER = re.compile(r"\d[\d.,]{6,}")  # A shorter one always fits on a line.


def draw_fitted(painter: QPainter, box: QRectF, text: str, largest: int) -> None:
    """Draw `text` in `box`, at the largest font size up to `largest` that fits."""
    attempts = [(_BETWEEN_WORDS, size) for size in _sizes(largest, _smallest_whole(painter, text))]
    attempts += [(_INSIDE_WORDS_TOO, size) for size in _sizes(_LARGEST_BROKEN, _SMALLEST)]
    option = QTextOption(Qt.AlignmentFlag.AlignCenter)
    for mode, size in attempts:
        option.setWrapMode(mode)
        painter.setFont(card_font(size))
        if box.contains(painter.boundingRect(box, text, option)):
            break
    painter.drawText(box, text, option)


def _smallest_whole(painter: QPainter, text: str) -> int:
    """Return the font size to which `text` shrinks before a word of it is broken."""
    if _LONG_NUMBER.search(text):  # Its halves would read as two numbers.
        return _SMALLEST
    scale = painter.transform().map(QLineF(0, 0, 1, 0)).length()
    return min(max(round(_LEGIBLE_PIXELS / scale), _SMALLEST_WHOLE), _ALWAYS_WHOLE)


def _sizes(largest: int, smallest: int) -> list[int]:
    """Return font sizes from `largest` down to `smallest`, each a little below the last."""
    sizes = [largest]
    while sizes[-1] > smallest:
        sizes.append(max(smallest, int(sizes[-1] * _SIZE_STEP)))
    return sizes
