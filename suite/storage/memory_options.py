"""The options of the last game of Memory, for the prompt to offer again."""

import logging
from typing import Any

from suite.base.messages import InputError
from suite.base.names import fold
from suite.games.memory.options import Options
from suite.storage.settings import Settings

_SETTING = "memory.options"

_log = logging.getLogger(__name__)


def last_used(settings: Settings) -> Options:
    stored: dict[str, Any] = settings.get(_SETTING, {})
    if not stored:
        return Options()
    try:
        return Options(
            stored["pairs"],
            fold(str(stored["deck"])),  # Version 1 kept the name, which folds to the id.
            hints=bool(stored["hints"]),
            one_pair_a_turn=bool(stored.get("one_pair_a_turn")),
            peek=stored.get("peek", 0),
        )
    except (KeyError, InputError) as error:
        _log.warning("The stored options are damaged, so the defaults are used: %r", error)
        return Options()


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
        },
    )
