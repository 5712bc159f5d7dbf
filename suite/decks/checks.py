"""The checks that every deck must pass, whether it was read from a file or typed in."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from suite.base.messages import InputError, Message, shortened
from suite.decks.pairs import DRAWN, MAX_CARD_TEXT, MAX_WORDS, MIN_PAIRS, Face, Faces, MemoryDeck

MAX_PAIRS = 20_000
MAX_PICTURES = 200
MAX_BYTES = 10 << 20
_SAMPLE_PAIRS = 50

# Controls, lone surrogates and a terminal's colour codes.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ud800-\udfff]")


def clean(text: str) -> str:
    """Put `text` on one line, and remove invisible characters."""
    visible = text if text.isprintable() else _INVISIBLE.sub("", text)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def faults(rows: Iterable[tuple[int, Faces]]) -> dict[int, Message]:
    """Find the rows that cannot be pairs. Returns the cause for each, by row number."""
    found: dict[int, Message] = {}
    first_with: dict[frozenset[str], int] = {}
    for number, (front, back) in rows:
        if not (front.shown and back.shown):
            half = shortened(front.text or back.text)
            #: A row that has only one of its two cards.
            found[number] = Message('only half a pair: "{text}"', text=half)
        elif too_long := _length_fault(front) or _length_fault(back):
            found[number] = too_long
        else:
            first = first_with.setdefault(frozenset((front.shown, back.shown)), number)
            if first != number:
                found[number] = Message("a repeat of row {row}", row=first)
    return found


def _length_fault(face: Face) -> Message | None:
    if face.picture and len(face.text) > MAX_CARD_TEXT:
        return Message("too long: a picture's name holds {limit} characters", limit=MAX_CARD_TEXT)
    if not face.picture and len(face.text) > MAX_WORDS:
        return Message("too long: a card holds {limit} characters", limit=MAX_WORDS)
    return None


def check(rows: Sequence[Faces]) -> None:
    """Raise InputError if these pairs are too few or too many for a deck."""
    pictures = {face.picture for row in rows for face in row if face.picture}
    files = [picture for picture in pictures if not picture.startswith(DRAWN)]
    check_size(len(rows), len(files))
    if len(rows) < MIN_PAIRS:
        raise InputError(
            "a deck needs at least {least} pairs; this has {found}",
            least=MIN_PAIRS,
            found=len(rows),
        )
    # The first few pairs nearly always settle it, which spares making all of a large deck's cards.
    if not any(MemoryDeck.of("", "", some).is_playable for some in (rows[:_SAMPLE_PAIRS], rows)):
        raise InputError("a deck needs two pairs that have no card in common")


def check_list_length(characters: int) -> None:
    if characters > MAX_BYTES:
        raise InputError("the list is too large: the limit is {size} MiB", size=MAX_BYTES >> 20)


def check_size(pairs: int, pictures: int = 0) -> None:
    if pairs > MAX_PAIRS:
        raise InputError("the list is too long: the limit is {limit} pairs", limit=MAX_PAIRS)
    if pictures > MAX_PICTURES:
        raise InputError("too many pictures: the limit is {limit}", limit=MAX_PICTURES)
