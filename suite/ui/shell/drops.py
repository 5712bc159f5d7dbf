"""Which game a dropped or opened file or folder is meant for."""

import os
import re
from pathlib import Path

from suite.base import textfile
from suite.base.deferred import deferred
from suite.base.messages import InputError
from suite.catalogue import MEMORY, SHEDDING
from suite.decks.checks import MAX_BYTES
from suite.decks.folders import is_picture, is_sound
from suite.decks.reading import LISTS
from suite.decks.reading.formats import DECK_FILES
from suite.games.shedding import gamefile
from suite.ui.routes import Decks, GameWithFile, Shedding

_WORD_OR_SUM = r"[^\W\d]|\d[-+]\d|\d [-+] \d|[*/=×÷]"
_is_hand_in = deferred("suite.ui.pages.shedding.marking:is_hand_in")


def route_for(path: str, topic: str) -> Decks | GameWithFile | Shedding:
    """Return where a drop on the page with this topic leads.

    Raises InputError for a bad file, so that the page on screen is not left for nothing.
    """
    on_decks_page = topic == "decks"
    as_deck = Decks(path) if on_decks_page else GameWithFile(MEMORY.key, path)
    if os.path.isdir(path) or path.lower().endswith(DECK_FILES):
        if topic == SHEDDING.key and _is_hand_in(path):
            return Shedding(path)
        return as_deck
    if is_picture(Path(path).name):
        raise InputError("to make a deck of pictures, drop the folder that holds them")
    if is_sound(Path(path).name):
        raise InputError("to make a deck of sounds, drop the folder that holds them")
    if topic == SHEDDING.key:  # The viewer reports its own bad files.
        return Shedding(path)
    try:
        gamefile.read(path)
    except InputError:
        if not on_decks_page and _is_hand_in(path):
            return Shedding(path)
        if on_decks_page or _holds_words(path):
            return as_deck
        raise
    return Shedding(path)


def _holds_words(path: str) -> bool:
    """Both kinds of file may have any name, but a game is mostly numbers."""
    try:
        data = textfile.read_bytes(path, MAX_BYTES)
        if len(data) > textfile.MAX_BYTES:  # No game is as large.
            return path.lower().endswith(LISTS)
        text = textfile.decode(data)
    except InputError:
        return False
    lines = [line for line in text.split("\n") if line.strip()]
    wordy = sum(bool(re.search(_WORD_OR_SUM, line)) for line in lines)
    return Path(path).suffix.lower() != ".game" and wordy * 2 > len(lines)
