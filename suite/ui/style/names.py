"""Players' names in the language in use. Those that the suite gives are stored in English."""

import re
from typing import Protocol

from suite.base.names import fold
from suite.games.result import Result
from suite.games.seats import FORMER_PLAYER, GUEST, NOBODY, UNNAMED, Seat
from suite.ui.style.language import capitalised, translate


class _Recorded(Protocol):
    """A player in a result or in the history."""

    @property
    def name(self) -> str: ...
    @property
    def computer(self) -> str | None: ...


def player_name(player: Seat | _Recorded) -> str:
    """Return the name to show for a person or a computer."""
    level = player.level if isinstance(player, Seat) else player.computer
    if level:
        return player.name.replace(level.capitalize(), computer_name(level))
    return shown_name(player.name)


def winner_name(result: Result) -> str | None:
    return next((player_name(p) for p in result.players if p.name == result.winner), None)


def shown_name(name: str) -> str:
    """Return a person's name, translated if it is a stock one such as "Player 2"."""
    stem = _without_number(name)
    return _stock_names().get(stem, stem) + name[len(stem) :]


def stored_name(typed: str) -> str:
    """Return the name to store for a typed one. It undoes `shown_name`."""
    name = " ".join(typed.split())
    stem = _without_number(name)
    stored = {fold(shown): english for english, shown in _stock_names().items() if shown != english}
    return stored.get(fold(stem), stem) + name[len(stem) :]


def computer_name(level: str) -> str:
    return capitalised(level_name(level))


def level_name(level: str) -> str:
    names = {
        #: A computer opponent's level, also used as its name.
        "buddy": translate("Levels", "buddy"),
        "beginner": translate("Levels", "beginner"),
        #: A computer opponent's level, also used as its name.
        "casual": translate("Levels", "casual"),
        #: A computer opponent's level, also used as its name.
        "sharp": translate("Levels", "sharp"),
        "master": translate("Levels", "master"),
        "easy": translate("Levels", "easy"),
        "medium": translate("Levels", "medium"),
        "perfect": translate("Levels", "perfect"),
    }
    return names.get(level, level)


def _stock_names() -> dict[str, str]:
    """Map each name that the suite gives to its translation."""
    return {
        NOBODY: translate("Names", "Nobody"),
        GUEST: translate("Names", "Guest"),
        FORMER_PLAYER: translate("Names", "Former player"),
        _without_number(UNNAMED[0].name): translate("Names", "Player"),
    }


def _without_number(name: str) -> str:
    return re.sub(r" \d+$", "", name)
