"""Playing a deck of twin pictures as picture and word."""

from collections.abc import Callable
from dataclasses import replace

from suite.decks.pairs import BUILT_IN_SOUND, MOTIF, Face, MemoryDeck


def has_pictures_to_name(deck: MemoryDeck) -> bool:
    """Say whether every pair is the same named picture twice."""
    return bool(deck.pairs) and all(
        front.picture and front.text and front.picture == back.picture and not front.side
        for front, back in deck.pairs
    )


def with_words(deck: MemoryDeck, language: str, translate: Callable[[str, str], str]) -> MemoryDeck:
    """Pair each picture with its name. `translate` gives a drawing's name in a language.

    A photo keeps the name that its owner gave it, which `language` then only pronounces.
    """
    if not has_pictures_to_name(deck):
        return deck

    def word(picture: Face) -> Face:
        is_ours = picture.picture.startswith(MOTIF) or picture.sound.startswith(BUILT_IN_SOUND)
        return Face(translate(picture.text, language) if is_ours else picture.text)

    faces = ((picture, word(picture)) for picture, _ in deck.faces)
    return replace(MemoryDeck.of(deck.id, deck.name, faces), languages=("", language))
