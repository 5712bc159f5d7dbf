"""Telling a word list's header row from its first pair."""

import re
from collections.abc import Iterable

_COLUMN_WORDS = """
    word words term terms vocabulary translation meaning definition front back question answer
    picture image photo file card cards pair pairs source target column
    name text country capital symbol element notes note id no number unnamed
    wort begriff übersetzung mot traduction palabra traducción parola traduzione kelime anlam çeviri
"""
_LANGUAGES = """
    english turkish german french spanish italian portuguese dutch polish czech russian ukrainian
    greek latin arabic hebrew persian hindi chinese japanese korean swedish danish norwegian finnish
    türkçe ingilizce deutsch englisch français anglais español inglés italiano inglese português
    nederlands polski русский английский en tr de fr es
"""
_HEADINGS = frozenset((_COLUMN_WORDS + _LANGUAGES).split())
# Alone at the top of one column, most of the above are more likely the first word to learn.
_LONE_HEADINGS = frozenset({"word", "words", "term", "terms", "vocabulary", "english", "name"})


def is_header(cells: Iterable[str]) -> bool:
    """Whether the first cells name columns, as `Word` and `Turkish` do, or `Card 1`."""
    filled = [cell.replace("İ", "i").casefold() for cell in cells if cell and cell != "#"][:2]
    words = [re.findall(r"[^\W\d_]+", cell) for cell in filled]
    known = _HEADINGS if len(filled) > 1 else _LONE_HEADINGS
    return bool(words) and all(cell and set(cell) <= known for cell in words)
