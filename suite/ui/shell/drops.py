"""Which game a dropped file or folder is meant for."""

import os
import re
from pathlib import Path

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks.sources import is_picture
from suite.games.shedding import gamefile

_WORD_OR_SUM = r"[^\W\d]|\d[-+]\d|\d [-+] \d|[*/=×÷]"


def page_for(path: str, current: str | None) -> str:
    """The page's key, for a drop on the page `current`, or with None for a shedding file.

    Raises InputError rather than leave the current page for a bad file.
    """
    if current and os.path.isdir(path):
        return "memory"
    if current and is_picture(Path(path)):
        raise InputError("to make a deck of pictures, drop the folder that holds them")
    try:
        if current != "shedding":  # The viewer reports its own files.
            gamefile.read(path)
    except InputError:
        if current and _holds_words(path):
            return "memory"
        raise
    return "shedding"


def _holds_words(path: str) -> bool:
    """Both kinds of file may have any name, but a game is mostly numbers."""
    try:
        text = textfile.decode(textfile.read_bytes(path))
    except InputError:
        return False
    lines = [line for line in text.split("\n") if line.strip()]
    wordy = sum(bool(re.search(_WORD_OR_SUM, line)) for line in lines)
    return Path(path).suffix.lower() != ".game" and wordy * 2 > len(lines)
