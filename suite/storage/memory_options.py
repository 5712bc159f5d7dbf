"""The options of the last game of Memory, for the prompt to offer again."""

import logging
from typing import Any

from suite.base.messages import InputError
from suite.base.names import fold
from suite.decks.pairs import PICTURES
from suite.games.memory.options import Options
from suite.storage.settings import Settings

_SETTING = "memory.options"
_FIRST_GAME = Options(deck=PICTURES.id)

_log = logging.getLogger(__name__)


def last_used(settings: Settings) -> Options:
    stored: dict[str, Any] = settings.get(_SETTING, {})
    if not stored:
        return _FIRST_GAME
    try:
        return Options(
            stored["pairs"],
            fold(str(stored["deck"])),  # Version 1 kept the name, which folds to the id.
            hints=bool(stored["hints"]),
            one_pair_a_turn=bool(stored.get("one_pair_a_turn")),
            peek=stored.get("peek", 0),
            words=str(stored.get("words", "")),
            face_up=bool(stored.get("face_up")),
            units=tuple(map(str, stored.get("units", ()))),
        )
    except (KeyError, TypeError, InputError) as error:
        _log.warning("The stored options are damaged, so the defaults are used: %r", error)
        return _FIRST_GAME


def remember(settings: Settings, options: Options) -> None:
    """Store the options that carry over to another game. A deal's number does not."""
    settings.set(
        _SETTING,
        {
            "pairs": options.pairs,
            "deck": options.deck,
            "hints": options.hints,
            "one_pair_a_turn": options.one_pair_a_turn,
            "peek": options.peek,
            "words": options.words,
            "face_up": options.face_up,
            "units": list(options.units),
        },
    )
