"""Which game a dropped file or folder is meant for."""

import re
from pathlib import Path

from suite.base import textfile
from suite.base.messages import InputError
from suite.decks.sources import is_picture
from suite.games.shedding import gamefile

_WORD_OR_SUM = r"[^\W\d]|\d[-+]\d|\d [-+] \d|[*/=×÷]"


def game_for(path: str, current: str) -> str:
    """The game's key. Raises InputError rather than leave the current page for a bad file."""
    if Path(path).is_dir():
        return "memory"
    if is_picture(Path(path)):
        raise InputError("to make a deck of pictures, drop the folder that holds them")
    if current == "shedding":
        return current
    try:
        return viewer_for(path)
    except InputError:
        if _holds_words(path):
            return "memory"
        raise


def viewer_for(path: str) -> str:
    """The viewer's key, if the file is a game that it can show."""
    gamefile.read(path)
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
