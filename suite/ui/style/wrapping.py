"""Fitting words on a card: they shrink before they break, and break with a hyphen."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise

SMALLEST_WHOLE = 44  # On the painter's canvas. Below this a word is easier to read in pieces.

_LARGEST_BROKEN = 72
_SMALLEST = 20
_SIZE_STEP = 4
# Into how many pieces long words are broken, and the smallest size to try before breaking more.
_BREAKS = ((2, SMALLEST_WHOLE), (3, SMALLEST_WHOLE), (4, _SMALLEST), (8, _SMALLEST))
_MAX_SHIFT = 3  # How many letters a cut may move to reach the start of a syllable.
_VOWELS = "aeiouyıаеёиоуыэюяіαεηιουω"
# The consonants that can open a syllable, up to its vowel.
_ONSET = re.compile(rf"(?:sch[lmnrw]?|[cpst]h|[bcdfgkpt][lr]|[^\W\d{_VOWELS}])(?=[{_VOWELS}])")


def attempts(
    text: str, largest: int, too_wide: Callable[[str, int], bool]
) -> Iterator[tuple[str, int]]:
    """Yield ways to set `text`, each with its font size, the best first."""
    for size in range(largest, SMALLEST_WHOLE - 1, -_SIZE_STEP):
        yield text, size
    yield text, SMALLEST_WHOLE
    for pieces, smallest in _BREAKS:
        words = (
            "-\n".join(broken(word, pieces)) if too_wide(word, SMALLEST_WHOLE) else word
            for word in re.split(r"([\s/-]+)", text)
        )
        hyphenated = "".join(words)
        for size in range(_LARGEST_BROKEN, smallest - 1, -_SIZE_STEP):
            yield hyphenated, size


def broken(word: str, pieces: int) -> list[str]:
    """Split `word` into pieces of about equal length, at syllables where there is one near by."""
    unaccented = "".join(unicodedata.normalize("NFD", char)[0].lower()[0] for char in word)
    onsets = (found.start() for found in _ONSET.finditer(unaccented))
    syllables = [start for start in onsets if 1 < start < len(word) - 2]
    # Never cut between a letter and its combining mark.
    letters = [n for n in range(1, len(word)) if not unicodedata.category(word[n]).startswith("M")]
    cuts = set()
    for piece in range(1, pieces):
        ideal = len(word) * piece / pieces
        candidates = [start for start in syllables if abs(start - ideal) <= _MAX_SHIFT] or letters
        if candidates:
            cuts.add(min(candidates, key=lambda start: abs(start - ideal)))
    return [word[start:end] for start, end in pairwise([0, *sorted(cuts), len(word)])]
