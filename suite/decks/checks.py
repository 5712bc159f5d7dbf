"""What every deck is held to, whether it was read from a file or typed in."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from suite.base.messages import InputError, Message, shortened
from suite.decks.pairs import DRAWN, MIN_PAIRS, Faces, PairSet

MAX_PAIRS = 20_000
MAX_CELL = 80
MAX_PICTURES = 200
MAX_BYTES = 10 << 20

# Controls, lone surrogates and a terminal's colour codes.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ud800-\udfff]")


def clean(text: str) -> str:
    """`text` as a card shows it: one line, with nothing unseen in it."""
    visible = text if text.isprintable() else _INVISIBLE.sub("", text)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def faults(rows: Iterable[tuple[int, Faces]]) -> dict[int, Message]:
    """Why a row cannot be a pair, by its number."""
    found: dict[int, Message] = {}
    first_with: dict[frozenset[str], int] = {}
    for number, (front, back) in rows:
        if not (front.shown and back.shown):
            half = shortened(front.text or back.text)
            found[number] = Message('only one half: "{text}"', text=half)
        elif any(len(face.text) > MAX_CELL and not face.picture for face in (front, back)):
            found[number] = Message("too long: a card holds {limit} characters", limit=MAX_CELL)
        elif (
            first := first_with.setdefault(frozenset((front.shown, back.shown)), number)
        ) != number:
            found[number] = Message("a repeat of row {row}", row=first)
    return found


def check(rows: Sequence[Faces]) -> None:
    """Raises InputError if these pairs are too few or too many for a deck."""
    files = {
        f.picture for row in rows for f in row if f.picture and not f.picture.startswith(DRAWN)
    }
    check_size(len(rows), len(files))
    if len(rows) < MIN_PAIRS:
        raise InputError(
            "a deck needs at least {least} pairs; this has {found}",
            least=MIN_PAIRS,
            found=len(rows),
        )
    # The first few nearly always settle it, which spares making a large deck's cards.
    if not any(PairSet.of("", "", some).is_playable for some in (rows[:50], rows)):
        raise InputError("a deck needs two pairs that have no face in common")


def check_size(pairs: int, pictures: int = 0) -> None:
    if pairs > MAX_PAIRS:
        raise InputError("the list is too long: the limit is {limit} pairs", limit=MAX_PAIRS)
    if pictures > MAX_PICTURES:
        raise InputError("too many pictures: the limit is {limit}", limit=MAX_PICTURES)
