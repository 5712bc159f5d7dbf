"""Fitting words on a card: they shrink before they break, and break with a hyphen."""

import re
import unicodedata
from collections.abc import Callable, Iterator

SMALLEST_WHOLE = 44  # On the painter's canvas. Below this a word is easier to read in pieces.

_LARGEST_BROKEN, _SMALLEST = 72, 20
_VOWELS = "aeiouyıаеёиоуыэюяіαεηιουω"
# The consonants that can open a syllable, up to its vowel.
_ONSET = re.compile(rf"(?:sch[lmnrw]?|[cpst]h|[bcdfgkpt][lr]|[^\W\d{_VOWELS}])(?=[{_VOWELS}])")


def attempts(
    text: str, largest: int, too_wide: Callable[[str, int], bool]
) -> Iterator[tuple[str, int]]:
    """Ways to set `text`, with their sizes, the best first."""
    for size in range(largest, SMALLEST_WHOLE - 1, -4):
        yield text, size
    yield text, SMALLEST_WHOLE
    for pieces, smallest in (
        (2, SMALLEST_WHOLE),
        (3, SMALLEST_WHOLE),
        (4, _SMALLEST),
        (8, _SMALLEST),
    ):
        words = (
            "-\n".join(broken(word, pieces)) if too_wide(word, SMALLEST_WHOLE) else word
            for word in re.split(r"([\s/-]+)", text)
        )
        hyphenated = "".join(words)
        for size in range(_LARGEST_BROKEN, smallest - 1, -4):
            yield hyphenated, size


def broken(word: str, pieces: int) -> list[str]:
    """In pieces of about one length, each starting a syllable where one starts near by."""
    plain = "".join(unicodedata.normalize("NFD", char)[0].lower()[0] for char in word)
    syllables = [
        found.start() for found in _ONSET.finditer(plain) if 1 < found.start() < len(word) - 2
    ]
    letters = [n for n in range(1, len(word)) if unicodedata.category(word[n])[0] != "M"]
    cuts = set()
    for even in (len(word) * piece / pieces for piece in range(1, pieces)):
        near = [start for start in syllables if abs(start - even) <= 3] or letters
        cuts.add(min(near, key=lambda start: abs(start - even), default=0))
    starts = sorted(cuts - {0})
    return [word[a:b] for a, b in zip([0, *starts], [*starts, len(word)], strict=True)]
