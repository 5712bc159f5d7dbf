"""Telling a list's titles and header from its first pair."""

import re
from collections.abc import Iterable, Sequence

from suite.decks.pairs import MIN_PAIRS
from suite.decks.reading.grid import Row

_MAX_TITLE_ROWS = 5
_COLUMN_WORDS = """
    word words term terms vocabulary translation meaning definition front back question answer
    picture image photo file card cards pair pairs source target column
    name text country capital symbol element notes note id no number unnamed
    nr index rank level tags example sentence pronunciation transliteration reading pinyin ipa pos
    expression phrase hanzi kanji kana simplified traditional part of speech category lesson unit
    wort begriff übersetzung mot traduction palabra traducción parola traduzione kelime anlam çeviri
    vokabel bedeutung significado слово перевод
    frage antwort vorderseite rückseite recto verso réponse pregunta respuesta soru cevap
    كلمة الكلمة معنى المعنى ترجمة الترجمة سؤال السؤال جواب الجواب
"""
_LANGUAGES = """
    english turkish german french spanish italian portuguese dutch polish czech russian ukrainian
    greek latin arabic hebrew persian hindi chinese japanese korean swedish danish norwegian finnish
    türkçe ingilizce deutsch englisch français anglais español inglés italiano inglese português
    nederlands polski русский английский
    französisch spanisch italienisch latein türkisch allemand espagnol francés alemán almanca
    العربية الإنجليزية
    en tr de fr es
"""
_HEADINGS = frozenset((_COLUMN_WORDS + _LANGUAGES).split())
_ASIDES = frozenset(
    {"#", "id", "no", "nr", "index", "rank", "lesson", "unit", "level", "category", "tags", "pos"}
    | {"part of speech", "chapter", "week", "topic"}
)
# Alone at the top of one column, most of the above are more likely the first word to learn.
_LONE_HEADINGS = frozenset({"word", "words", "term", "terms", "vocabulary", "english", "name"})


def is_about_the_pair(cell: str) -> bool:
    """Tell whether this heading names a column that only sorts or numbers the pairs."""
    return cell.casefold().strip(".") in _ASIDES


def is_header(cells: Iterable[str]) -> bool:
    """Whether the first cells name columns, as `Word` and `Turkish` do, or `Card 1`."""
    filled = [cell.replace("İ", "i").casefold() for cell in cells if cell and cell != "#"][:2]
    words = [re.findall(r"[^\W\d_]+", cell) for cell in filled]
    known = _HEADINGS if len(filled) > 1 else _LONE_HEADINGS
    return bool(words) and all(cell and set(cell) <= known for cell in words)


def titles(rows: Sequence[Row]) -> int:
    """Count the title rows at the top: those set off by a gap, or lone cells above pairs."""
    if len(rows) <= MIN_PAIRS:
        return 0
    top = rows[: min(_MAX_TITLE_ROWS, len(rows) - MIN_PAIRS)]
    gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
    set_off = gaps[0] if len(gaps) == 1 and gaps[0] <= min(2, len(top)) else 0
    if all(row.filled < 2 for row in rows[len(top) :]):
        return set_off
    header = next((n for n, row in enumerate(top) if row.filled > 1 and is_header(row.cells)), None)
    if header is not None and header <= set_off:
        return header
    return next((n for n, row in enumerate(top) if not _could_be_title(row)), len(top))


def _could_be_title(row: Row) -> bool:
    """Tell whether a row is one cell, and not a lower-case word that has lost its partner."""
    text = "".join(row.cells)
    return row.filled == 1 and (" " in text or not text[0].islower())
