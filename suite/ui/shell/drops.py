"""Which game a dropped file or folder is meant for."""

import os
import re
from pathlib import Path

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks.checks import MAX_BYTES
from suite.decks.folders import is_picture
from suite.decks.reading import LISTS
from suite.decks.reading.formats import DECK_FILES
from suite.games.shedding import gamefile
from suite.play.opening import DECKS

_WORD_OR_SUM = r"[^\W\d]|\d[-+]\d|\d [-+] \d|[*/=×÷]"


def page_for(path: str, current: str | None) -> str:
    """The page's key, for a drop on the page `current`, or with None for a shedding file.

    Raises InputError rather than leave the current page for a bad file.
    """
    for_decks = DECKS if current == DECKS else "memory"
    if current and (os.path.isdir(path) or path.lower().endswith(DECK_FILES)):
        return for_decks
    if current and is_picture(Path(path).name):
        raise InputError("to make a deck of pictures, drop the folder that holds them")
    try:
        if current != "shedding":  # The viewer reports its own files.
            gamefile.read(path)
    except InputError:
        if current and (current == DECKS or _holds_words(path)):
            return for_decks
        raise
    return "shedding"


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
